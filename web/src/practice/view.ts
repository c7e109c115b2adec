import type { TemplateResult } from "lit";
import { html, type Screen } from "#kit";
import { renderExercise } from "./exercise.ts";
import { puzzleChips } from "./puzzles.ts";
import { text } from "./text.ts";

export { default as styles } from "./practice.css?text";

export function render(screen: Screen): TemplateResult {
  const { solved, language } = screen;
  const t = text[language];
  const why = solved ? t.unreachable : t.incomplete;
  const none = html`<p class="waiting" role="status">${why}</p>${puzzleChips(screen)}`;
  return html`<div class="practice stack">${solved && !solved.reason ? renderExercise(screen) : none}</div>`;
}
