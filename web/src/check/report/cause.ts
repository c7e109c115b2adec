import { EXAMPLES, html, inputsOf, type Language, type Mistake, nothing, type Screen, type Strategy } from "#kit";
import type { Count, Explanation, Failure } from "../../checker/index.ts";
import { CAUSES, inForm, isWasteful } from "../../checker/index.ts";
import { text } from "./cause-text.ts";
import { renderChange } from "./change.ts";
import { type EditorLink, inputInSentence, lineButton, withCode } from "./parts.ts";

/** Learn draws every value of a run only up to about here. */
const WATCHABLE_Y = 40;

export const countText = (count: Count | undefined, language: Language): string =>
  count ? CAUSES[count.habit][language].counted(count) : "";

function lessonLink(screen: Screen, { testCase, earlier }: Failure, strategy: Strategy, label: string): unknown {
  const inputs = inputsOf(testCase[1] <= WATCHABLE_Y && !earlier ? testCase : EXAMPLES[strategy]);
  return screen.link({ ...inputs, view: "learn", strategy, step: null }, label);
}

/** The hint and its line come first. The change is folded, since people come to learn. */
export function renderCause(screen: Screen, failure: Failure & Explanation, editor: EditorLink): unknown {
  const { language } = screen;
  const t = text[language];
  const { cause, fix, fixLine, narrowness } = failure;
  const isHidden = screen.hides("fix");
  // An edit whose check is still running may yet be the fix.
  const partial =
    !isHidden && (failure.partialFix?.stillFails || !editor.isExplaining) ? failure.partialFix : undefined;
  const { stillFails } = partial ?? {};
  const rest = stillFails
    ? t.stillFails(inputInSentence(stillFails.testCase), isWasteful(stillFails))
    : partial && t.unchecked;
  const changed = fix ?? partial?.source;
  const change = html`${rest ? html`<p class="still">${rest}</p>` : nothing}
    ${changed && !isHidden ? renderChange(language, editor, changed, !!fix) : nothing}`;
  const narrow = narrowness
    ? html`<div class="callout cause stack" data-narrowness=${narrowness}>
      <h3>${t.narrow.title}</h3>
      <p>${t.narrow[narrowness]} ${failure.finding?.code === "missed-move" ? t.narrow.advice : ""}</p>
      <div class="row">${lessonLink(screen, failure, "bfs", t.watchSearch)}</div>
    </div>`
    : nothing;
  if (cause) {
    const { title, advice } = inForm(cause.id, cause.form)[language];
    return html`<div class="callout cause stack" data-mistake=${cause.id}>
      <h3>${title}</h3>
      <p>${countText(cause.count, language)} ${withCode(advice(editor.code.language.spelling.terms))}</p>
      <div class="row">
        ${lineButton(cause.line, editor, language)}${lessonLink(screen, failure, cause.strategy, t.watch)}
      </div>
      ${change}
    </div>${cause.isCornerCase ? narrow : nothing}`;
  }
  if (changed)
    return html`<div class="callout cause stack">
      <div class="row">
        <h3>${fix ? t.mendable : t.partialTitle}</h3>${lineButton(fixLine ?? partial?.line, editor, language)}
      </div>
      ${change}
    </div>`;
  return narrow;
}

export function renderConsistent({ language }: Screen, mistakes: Mistake[]): unknown {
  if (mistakes.length === 0) return nothing;
  return html`<div class="callout consistent">
    <p>${text[language].consistent}</p>
    <ul>${mistakes.map(({ id }) => html`<li data-consistent=${id}>${CAUSES[id][language].title}</li>`)}</ul>
  </div>`;
}
