import type { TemplateResult } from "lit";
import { chip, html, type Screen } from "#kit";
import { text } from "./text.ts";

export function puzzleChips(screen: Screen, onNew?: () => void): TemplateResult {
  const t = text[screen.language];
  const newPuzzle = (level: number): void => {
    screen.visit(screen.go.puzzle({ level, seed: Math.floor(Math.random() * 2 ** 32) }));
    onNew?.();
  };
  return html`<div class="row" role="group" aria-label=${t.puzzle}>
    <span class="note">${t.puzzle}</span>${t.levels.map((name, i) => chip(name, () => newPuzzle(i + 1)))}
  </div>`;
}
