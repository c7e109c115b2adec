import { html, svg, type TemplateResult } from "lit";

export interface Drawing {
  width: number;
  height: number;
  body: unknown;
}

/** Draws into at most that width. The page and the exported picture call the same one. */
export type Draw = (width: number) => Drawing;

export const MOST_ZOOM = 1.6;

/** A small drawing, made to fill that room. */
export function enlarged(drawing: Drawing, width: number, height = Infinity): Drawing {
  const zoom = Math.min(MOST_ZOOM, width / drawing.width, height / drawing.height);
  if (zoom <= 1) return drawing;
  const body = svg`<g transform="scale(${zoom})">${drawing.body}</g>`;
  return { width: drawing.width * zoom, height: drawing.height * zoom, body };
}

export function figure(
  { width, height, body }: Drawing,
  description: string,
  role: "img" | "group" = "img",
): TemplateResult {
  return html`<svg translate="no" role=${role} aria-label=${description} viewBox="0 0 ${width} ${height}"
    width=${width} height=${height}>${body}</svg>`;
}

/** These mirror .canvas and .pair in element.css. */
export const CANVAS_PADDING = 12;
const PAIR = { gap: 10, leastColumn: 300 };

/** The room for each of two drawings, which stand side by side where they fit. */
export function pairWidth(drawingWidth: number): number {
  const column = (drawingWidth + 2 * CANVAS_PADDING - PAIR.gap) / 2;
  return column >= PAIR.leastColumn ? column - 2 * CANVAS_PADDING : drawingWidth;
}
