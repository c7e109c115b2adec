// The failing run as a picture, in the report.

import { bilingual, html, type Screen } from "#kit";
import { type Explanation, type Failure, isWasteful } from "../../checker/index.ts";
import { renderSearch } from "../own-search/drawing.ts";
import { storyOf } from "../own-search/story.ts";
import { type EditorLink, inputInSentence } from "./parts.ts";

/** A larger tree would be mostly folded away. */
const VALUES = { most: 100, ofWaste: 19 };
const MOST_LEVELS = 8;

const text = bilingual(
  {
    title: (input: string) => `Your search on ${input}`,
    start: (input: string) => `How your search starts on ${input}`,
    ends: (got: string, want: number) => `It returns ${got} here, and the answer is ${want}.`,
    crashes: "It crashes here too.",
    stepThrough: "Step through this one",
  },
  {
    title: (input) => `${input}에서 내 코드가 한 탐색`,
    start: (input) => `${input}에서 내 코드가 한 탐색의 앞부분`,
    ends: (got, want) => `이 입력의 정답: ${want}, 내 결과: ${got}`,
    crashes: "이 입력에서도 런타임 에러가 나요.",
    stepThrough: "이 입력으로 따라가기",
  },
);

/** Undefined where the run has no picture, or one that would not show its fault. */
export function renderOwnSearch(
  screen: Screen,
  run: Failure & Explanation,
  editor: EditorLink,
  isLarger: boolean,
): unknown {
  const { language, drawingWidth } = screen;
  const { trace, waste } = run;
  const story = trace && (waste || !isWasteful(run)) ? storyOf(trace) : undefined;
  if (!story?.nodes.some(({ move, copy, isMissed }) => move >= 0 && (copy > 0 || isMissed))) return undefined;
  const { steps, testCase, complete } = story.trace;
  const nodes = story.nodes.toSorted((a, b) => a.madeAt - b.madeAt);
  // Waste shows in the first values. Any other fault needs the whole run.
  const cut = waste && nodes.find(({ depth }, i) => i >= VALUES.ofWaste || depth >= MOST_LEVELS)?.madeAt;
  const position = Math.min(cut ?? Infinity, steps.length);
  const isDeep = nodes.some(({ depth, onPath, madeAt }) => depth > MOST_LEVELS && (onPath || madeAt <= position));
  if (isDeep || (!waste && (!complete || nodes.length > VALUES.most))) return undefined;
  const t = text[language];
  const go = editor.holds === "checked" ? (step: number): void => editor.stepThrough(run, step) : undefined;
  const offer = html`<div class="row ways-on">
    <span>${run.verdict === "wrong" ? t.ends(run.gotText, run.testCase[3]) : t.crashes}</span>
    <button ?disabled=${!go} @click=${() => go?.(0)}>${t.stepThrough}</button>
  </div>`;
  return html`<figure class="stack">
    <figcaption>${t[position < steps.length ? "start" : "title"](inputInSentence(testCase))}</figcaption>
    ${renderSearch(story, { language, step: position, showsMiss: true, go }, { width: drawingWidth + 4 })}
    ${isLarger ? offer : ""}
  </figure>`;
}
