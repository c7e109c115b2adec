import type { TemplateResult } from "lit";
import { chip, html, type Screen } from "#kit";
import { text } from "./text.ts";

export function puzzleChips(screen: Screen, onNew?: () => void): TemplateResult {
  const t = text[screen.language];
  const newPuzzle = (level: number, { target }: Event): void => {
    // A chip that stands in for the exercise goes away, and the keys need the focus to stay inside.
    if (!onNew) (target as Element).closest<HTMLElement>(".body")?.focus({ preventScroll: true });
    screen.visit(screen.go.puzzle({ level, seed: Math.floor(Math.random() * 2 ** 32) }));
    onNew?.();
  };
  return html`<div class="row" role="group" aria-label=${t.puzzle}>
    <span class="note">${t.puzzle}</span>${t.levels.map((name, i) => chip(name, (event) => newPuzzle(i + 1, event)))}
  </div>`;
}
