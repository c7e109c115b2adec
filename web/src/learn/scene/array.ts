import { rails } from "#kit";
import type { Watched } from "../watch.ts";
import { type Area, caption, type Point, type Words } from "./parts.ts";
import { cellInUse, cellPitch, cellText, drawCell, pageOf } from "./strips.ts";

const CELL = 32;
const ROW = 70;
const TITLE = 18;

const columnsOf = ({ traits, frame }: Watched, width: number): number =>
  Math.min(frame.cells.length, Math.floor(width / Math.max(38, cellPitch(traits, frame, 15))));

export function arrayHeight(watched: Watched, width: number): number {
  return TITLE + ROW * Math.ceil(Math.min(64, watched.frame.cells.length) / columnsOf(watched, width));
}

/** DP's array, filled from left to right. The line runs from the cell that is read to the one it may improve. */
export function drawArray(watched: Watched, { top, width, height }: Area, t: Words): unknown {
  const { traits, frame, problem } = watched;
  const columns = columnsOf(watched, width);
  const rows = Math.max(
    1,
    Math.min(Math.floor((height - TITLE) / ROW), Math.ceil(Math.min(64, frame.cells.length) / columns)),
  );
  const current = Number(frame.current.value);
  const page = pageOf(frame, current, Math.min(64, rows * columns));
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
  return [caption(start, width, t.tables.cheaper), to >= 0 && to !== from ? rails(path, frame.op, 1.6) : "", cells];
}
