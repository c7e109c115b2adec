// The learner's approach: that it is sound, or why it fails and where to learn another.

import { type Flaw, html, type Language, nothing, type Screen } from "#kit";
import type { Explanation, Failure } from "../../checker/index.ts";
import { text } from "./approach-text.ts";
import { countText } from "./cause.ts";
import { inputInSentence, lessonLink } from "./parts.ts";

const GUIDE_PARTS: Record<string, string> = { "depth-first": "recursion", "one-path": "greedy", "no-search": "levels" };

const flawText = ({ code, testCase, numbers }: Flaw, language: Language): string =>
  text[language].flaws[code](inputInSentence(testCase), numbers);

function renderName({ approach }: Explanation, language: Language, more = ""): unknown {
  if (!approach) return nothing;
  const { code, backward } = approach;
  const t = text[language];
  const name = t.names[code === "queue" && backward ? "backward" : code];
  return html`<p class="approach" data-approach=${code}><b>${t.lead}</b> ${name} ${more}</p>`;
}

/** While a fix may yet be found, or where the approach can stay. */
export function renderApproach({ language }: Screen, failure: Failure & Explanation, isWhole: boolean): unknown {
  const { approach, fix, behind = [] } = failure;
  const [flaw] = approach?.isSound && isWhole && !fix && failure.verdict === "wrong" ? approach.flaws : [];
  const isCounted = behind.length > 0 && (approach?.isSound || fix);
  const count = isCounted ? text[language].inTheWay(1 + behind.length, !!fix) : "";
  return renderName(failure, language, flaw ? flawText(flaw, language) : count);
}

/** `help` has the ways on, with that part of the guide. */
export function renderOtherApproach(
  screen: Screen,
  failure: Failure & Explanation,
  help: (guidePart: string) => unknown,
): unknown {
  const { language } = screen;
  const t = text[language];
  const { code = "", flaws = [] } = failure.approach ?? {};
  const causes = [failure, ...(failure.behind ?? [])].flatMap(({ cause }) => cause ?? []);
  const [flaw, longWay] = flaws;
  const reasons = [
    flaw?.code === "repeats" ? "" : countText(causes.find(({ id }) => id === "no-visited")?.count, language),
    flaw && flawText(flaw, language),
    longWay && t.noMarks(longWay.numbers),
    causes.some(({ id }) => id === "recursion") ? t.tooDeep : "",
  ].filter(Boolean);
  const { strategy = "bfs", testCase = failure.testCase } = flaw ?? {};
  return html`<div class="callout cause stack other-approach">
    <h3>${t.title}</h3>
    ${renderName(failure, language)}
    ${reasons.length > 0 ? html`<p>${reasons.join(" ")}</p>` : nothing}
    <p>${t.advice[code]} ${lessonLink(screen, testCase, strategy, t.watch[strategy])}</p>
    ${help(GUIDE_PARTS[code])}
  </div>`;
}
