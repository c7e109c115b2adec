// Colours are attributes, not classes, so that an exported picture needs no style sheet.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Op } from "../engine/methods.ts";
import { textWidth, VALUE_SIZE } from "./measure.ts";
import type { palettes } from "./palette.ts";
import type { Point } from "./snake.ts";

export { nodeWidth, textWidth } from "./measure.ts";

export type Colour = keyof typeof palettes.light;
export const paint = (colour: Colour): string => `var(--${colour})`;

interface LabelStyle {
  size?: number;
  colour?: Colour;
  weight?: number;
  anchor?: "start" | "middle" | "end";
}

/** Text centred vertically on the point. */
export function label({ x, y }: Point, text: string, style: LabelStyle = {}): SVGTemplateResult {
  const { size = VALUE_SIZE, colour = "text", weight = 600, anchor = "middle" } = style;
  return svg`<text x=${x} y=${y + 0.35 * size} font-size=${size} font-weight=${weight} text-anchor=${anchor}
    fill=${paint(colour)}>${text}</text>`;
}

/** Text broken into lines of at most that width. The point is the middle of the first line's start. */
export function paragraph(
  at: Point,
  text: string,
  width: number,
  lineHeight: number,
  style: LabelStyle,
): { body: unknown; height: number } {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (textWidth(longer, style.size ?? VALUE_SIZE) <= width || longer === word) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return {
    body: lines.map((line, i) => label({ x: at.x, y: at.y + i * lineHeight }, line, style)),
    height: lines.length * lineHeight,
  };
}

export interface BoxStyle {
  fill?: Colour;
  stroke?: Colour;
  dashed?: boolean;
  radius?: number;
}

export function box({ x, y }: Point, width: number, height: number, style: BoxStyle = {}): SVGTemplateResult {
  const { fill = "background", stroke = "border", dashed = false, radius = Math.min(13, height / 2) } = style;
  return svg`<rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${radius}
    fill=${paint(fill)} stroke=${paint(stroke)} stroke-width="1.5" stroke-dasharray=${dashed ? "4 3" : nothing} />`;
}

const RAILS: Record<Op, number[]> = { add: [0], double: [-2, 2], triple: [-3.5, 0, 3.5] };

/** One line for +n, two for ×2 and three for ×3, so that colour is never the only sign. */
export function arrow(from: Point, to: Point, op: Op, dashed = false): SVGTemplateResult {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const rails = RAILS[op].map((offset) => `M5 ${offset}H${length - 13}`).join("");
  return svg`<g transform="translate(${from.x} ${from.y}) rotate(${angle})">
    <path d=${rails} stroke=${paint(op)} stroke-width=${op === "add" ? 2.2 : 1.7}
      stroke-dasharray=${dashed ? "5 4" : nothing} />
    <path d="M${length - 3} 0l-11 -7v14z" fill=${paint(op)} />
  </g>`;
}

export function curve(from: Point, to: Point): string {
  const middle = (from.y + to.y) / 2;
  return `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
}
