import type { TemplateResult } from "lit";
import { drawPath, figure, html, type Op, pairWidth, pathText, type Screen, type Step } from "#kit";
import { text } from "./text.ts";

const PROBLEM = { x: "10", y: "30", n: "5" };
const step = (op: Op, from: number, to: number): Step => ({ op, times: "1", from: String(from), to: String(to) });
const PATHS = [
  [step("double", 10, 20), step("add", 20, 25), step("add", 25, 30)],
  [step("add", 10, 15), step("double", 15, 30)],
];

/** A fixed illustration of the trade that the solver rests on. */
export function renderWhy({ language, drawingWidth }: Screen): TemplateResult {
  const t = text[language];
  const panes = PATHS.map((steps) => {
    const drawing = drawPath(PROBLEM, steps, language, pairWidth(drawingWidth));
    return html`<div class="canvas">${figure(drawing, pathText(PROBLEM, steps, language))}</div>`;
  });
  return html`<details>
    <summary>${t.whyTitle}</summary><div class="stack"><p>${t.why}</p><div class="pair">${panes}</div></div>
  </details>`;
}
