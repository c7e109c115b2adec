import { html, type Language, type Mistake, nothing, type Screen } from "#kit";
import type { Count, Explanation, Failure } from "../../checker/index.ts";
import { CAUSES, inForm, isApproachAtFault, isSymptom, isWasteful } from "../../checker/index.ts";
import { text } from "./cause-text.ts";
import { renderChange } from "./change.ts";
import { sentenceOf } from "./finding.ts";
import { type EditorLink, inputInSentence, lessonLink, lineButton, withCode } from "./parts.ts";

type Fault = Failure & Explanation;

export const countText = (count: Count | undefined, language: Language): string =>
  count ? CAUSES[count.habit][language].counted(count) : "";

/** `number` is its place among several. `seen` is how a later one shows. */
function renderFault(screen: Screen, fault: Fault, editor: EditorLink, number: string, seen = ""): unknown {
  const { language } = screen;
  const t = text[language];
  const { cause, fix, fixLine, partialFix, finding, behind, earlier, testCase } = fault;
  const { title, advice } = cause ? inForm(cause.id, cause.form)[language] : {};
  const untitled = seen ? t.another : fix && !behind ? t.mendable : t.partialTitle;
  const advised = cause?.isAdvised && advice?.(editor.code.language.spelling.terms);
  const words = [seen, countText(cause?.count, language), advised].filter(Boolean).join(" ");
  const heading = html`<h3>${number}${title ?? untitled}</h3>`;
  const button = lineButton(cause?.line ?? fixLine ?? partialFix?.line ?? finding?.line, editor, language);
  if (!cause && !seen) return html`<div class="row">${heading}${button}</div>`;
  return html`${heading}${words ? html`<p>${withCode(words)}</p>` : nothing}
    <div class="row">
      ${button}${cause ? lessonLink(screen, earlier ? undefined : testCase, cause.strategy, t.watch) : nothing}
    </div>`;
}

function laterText(fault: Fault, language: Language): string {
  const t = text[language].later;
  const [input, want] = [inputInSentence(fault.testCase), fault.testCase[3]];
  if (fault.earlier) return t.again(input);
  if (fault.verdict !== "wrong") return t[fault.verdict](input);
  return `${t.wrong(input, fault.gotText.replaceAll("`", "ˋ"), want)} ${sentenceOf(fault, language)}`.trim();
}

/** The hints come first, in the order to mend them. The change is folded, since people come to learn. */
export function renderCause(screen: Screen, failure: Fault, editor: EditorLink): unknown {
  const { language } = screen;
  const t = text[language];
  const { cause, fix } = failure;
  const isAtFault = isApproachAtFault(failure);
  const behind = isAtFault ? [] : (failure.behind ?? []);
  // An edit whose check is still running may yet be the fix.
  const isSettled = failure.partialFix?.stillFails || !editor.isExplaining;
  const partial = isSettled && !isAtFault && !screen.hides("fix") ? failure.partialFix : undefined;
  const changed = fix ?? partial?.source;
  if ((isAtFault && isSymptom(failure)) || !(cause || changed)) return nothing;
  const { stillFails } = partial ?? {};
  const rest = stillFails ? t.stillFails(inputInSentence(stillFails.testCase), isWasteful(stillFails)) : t.unchecked;
  const later = behind.map(
    (fault, i) =>
      html`<div class="behind stack" data-behind=${fault.cause?.id ?? ""}>
        ${renderFault(screen, fault, editor, `${i + 2}. `, laterText(fault, language))}
      </div>`,
  );
  const change = changed && !screen.hides("fix") ? renderChange(language, editor, changed, !!fix) : nothing;
  return html`<div class="callout cause stack" data-mistake=${cause?.id ?? nothing}>
    ${renderFault(screen, failure, editor, behind.length > 0 ? "1. " : "")}
    ${partial && behind.length === 0 ? html`<p class="still">${rest}</p>` : nothing}
    ${fix ? [later, change] : [change, later]}
  </div>`;
}

export function renderConsistent({ language }: Screen, mistakes: Mistake[]): unknown {
  if (mistakes.length === 0) return nothing;
  return html`<div class="callout consistent">
    <p>${text[language].consistent}</p>
    <ul>${mistakes.map(({ id }) => html`<li data-consistent=${id}>${CAUSES[id][language].title}</li>`)}</ul>
  </div>`;
}
