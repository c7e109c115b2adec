// One look for each operation, in every drawing: one line for +n, two for ×2 and three for ×3.

import { svg } from "lit";
import type { Op } from "../engine/methods.ts";
import { textWidth } from "./measure.ts";
import { type Colour, label, paint } from "./shapes.ts";
import type { Point } from "./snake.ts";

export const OPS: Op[] = ["add", "double", "triple"];

/** Along any path, as strokes laid over each other. `weight` is the width of one line. */
export function rails(path: string, op: Op, weight = 1.4, opacity = 1): unknown {
  const gap = 1.6;
  const layers: Record<Op, [Colour, number][]> = {
    add: [[op, 1.3 * weight]],
    double: [
      [op, 2 * weight + gap],
      ["panel", gap],
    ],
    triple: [
      [op, 3 * weight + 2 * gap],
      ["panel", weight + 2 * gap],
      [op, weight],
    ],
  };
  return svg`<g class="rails ${op}" fill="none" opacity=${opacity}>${layers[op].map(
    ([colour, width]) => svg`<path d=${path} stroke=${paint(colour)} stroke-width=${width.toFixed(2)} />`,
  )}</g>`;
}

const SAMPLE = 20;
const SIZE = 13;

export function legendWidth(labels: string[]): number {
  return labels.reduce((sum, text) => sum + SAMPLE + 14 + textWidth(text, SIZE), -10);
}

/** `labels` are those of +n, ×2 and ×3. */
export function legend(labels: string[], { x, y }: Point): unknown {
  return OPS.map((op, i) => {
    const left = x + (i && legendWidth(labels.slice(0, i)) + 10);
    return [
      rails(`M${left} ${y}h${SAMPLE}`, op),
      label({ x: left + SAMPLE + 4, y }, labels[i], { size: SIZE, colour: op, anchor: "start" }),
    ];
  });
}
