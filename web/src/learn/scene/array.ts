import { grouped, rails, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import { type Area, caption, type Point, SMALL, type Words } from "./parts.ts";
import { cellInUse, cellText, drawCell, pageOf } from "./strips.ts";

const CELL = 32;
const ROW = 70;
const TITLE = 18;
const MOST_CELLS = 64;
/** It holds any count of an array that is short enough to be drawn. */
const LEAST_PITCH = 38;

/** From the whole range, so that they are the same at every step. */
function gridOf({ frame: { low, high } }: Watched, width: number): { columns: number; rows: number } {
  const cells = Math.min(MOST_CELLS, Number(high) - Number(low) + 1);
  const columns = Math.min(cells, Math.floor(width / Math.max(LEAST_PITCH, textWidth(grouped(high), SMALL) + 8)));
  return { columns, rows: Math.ceil(cells / columns) };
}

export const arrayHeight = (watched: Watched, width: number): number => TITLE + ROW * gridOf(watched, width).rows;

/** DP's array, filled from left to right. The line runs from the cell that is read to the one it may improve. */
export function drawArray(watched: Watched, { top, width, height }: Area, t: Words): unknown {
  const { traits, frame, problem } = watched;
  const { columns, rows: allRows } = gridOf(watched, width);
  const rows = Math.max(1, Math.min(Math.floor((height - TITLE) / ROW), allRows));
  const current = Number(frame.current.value);
  const page = pageOf(frame, current, Math.min(MOST_CELLS, rows * columns));
  const pitch = Math.min(60, width / columns);
  const start = top + Math.max(0, (height - TITLE - rows * ROW) / 3);
  const placeOf = (i: number): Point => ({
    x: (width - columns * pitch) / 2 + ((i % columns) + 0.5) * pitch,
    y: start + TITLE + 16 + CELL / 2 + Math.floor(i / columns) * ROW,
  });
  const use = cellInUse(traits, frame);
  const cells = page.map(([value, count], i) => {
    const isCurrent = value === current && frame.event !== "start" && frame.event !== "exhausted";
    const stroke =
      value === use?.value && value !== current
        ? frame.op
        : isCurrent || value === Number(problem.y)
          ? "accent"
          : "border";
    const style = {
      fill: isCurrent ? "accent" : value < current ? "panel" : "background",
      stroke,
      ink: isCurrent ? "background" : count < 0 ? "muted" : "text",
      size: 15,
    } as const;
    return drawCell(placeOf(i), pitch, CELL, value, cellText(traits, count) || "∞", style);
  });
  const [from, to] = [current, use?.value].map((value) => page.findIndex(([cell]) => cell === value));
  const [a, b] = [placeOf(from), placeOf(to)];
  const dip = a.y + CELL / 2 + 24;
  const path =
    a.y === b.y
      ? `M${a.x} ${a.y + CELL / 2}C${a.x} ${dip} ${b.x} ${dip} ${b.x} ${b.y + CELL / 2}`
      : `M${a.x} ${a.y + CELL / 2}C${a.x} ${dip} ${b.x} ${b.y - CELL - 20} ${b.x} ${b.y - CELL / 2 - 14}`;
  return [caption(start, width, t.tables.best), to >= 0 && to !== from ? rails(path, frame.op, 1.6) : "", cells];
}
