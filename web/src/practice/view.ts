import type { TemplateResult } from "lit";
import { chip, html, type Screen } from "#kit";
import { renderExercise } from "./exercise.ts";
import { text } from "./text.ts";

export { default as styles } from "./practice.css?text";

export function render(screen: Screen): TemplateResult {
  const { go, solved, language } = screen;
  const t = text[language];
  const newPuzzle = (level: number): void =>
    screen.visit(go.puzzle({ level, seed: Math.floor(Math.random() * 2 ** 32) }));
  return html`<div class="practice stack">
    ${solved && !solved.reason ? renderExercise(screen) : html`<p class="waiting" role="status">${solved ? t.unreachable : t.incomplete}</p>`}
    <div class="row" role="group" aria-label=${t.puzzle}>
      <span class="note">${t.puzzle}</span>${t.levels.map((name, i) => chip(name, () => newPuzzle(i + 1)))}
    </div>
  </div>`;
}
