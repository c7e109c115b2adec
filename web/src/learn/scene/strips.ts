// What the code keeps: the values that wait, and the table.

import { box, type Colour, type Frame, grouped, label, paint, svg, type Traits, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import { caption, type Point, SMALL, type Words } from "./parts.ts";

export const HOLDER_HEIGHT = 46;
export const TABLE_HEIGHT = 54;
const SHIFT_ARROW = 12;

/** Each entry is a value and, set apart and with its unit, its count. */
export function drawHolder({ traits, frame }: Watched, top: number, width: number, t: Words): unknown {
  const y = top + 29;
  const entries: unknown[] = [];
  // Each entry that shift() has just moved gets an arrow, which keeps its room between takes.
  const gap = traits.shifts ? SHIFT_ARROW : 0;
  const isShifted = traits.shifts && ["take", "skip", "found"].includes(frame.event);
  let x = 1;
  for (const { value, count } of frame.waiting) {
    const note = traits.weighted ? t.cost(count) : t.ops(count);
    const [first, second] = [textWidth(grouped(value), 13) + 12, textWidth(note, SMALL) + 8];
    const rest = frame.size - entries.length - 1;
    if (x + gap + first + second + (rest > 0 ? textWidth(`+${grouped(rest)}`, 12) + 8 : 0) > width) break;
    x += gap;
    const isNew = frame.event === "push" && value === frame.next.value && count === frame.next.count;
    const middle = { x: x + (first + second) / 2, y };
    const arrow = svg`<path class="shifted" d="M${x - 3} ${y}h-11m4 -4l-4 4l4 4" fill="none"
      stroke=${paint("danger")} stroke-width="2" />`;
    entries.push(svg`<g class="entry">${isShifted ? arrow : ""}
      ${box(middle, first + second, 24, { stroke: isNew ? frame.op : "accent", dashed: !isNew, radius: 8 })}
      <path d="M${x + first} ${y - 7}v14" stroke=${paint("border")} />
      ${label({ x: x + first / 2, y }, grouped(value), { size: 13 })}
      ${label({ x: x + first + second / 2, y }, note, { size: SMALL, colour: "muted", weight: 500 })}
    </g>`);
    x += first + second + 5;
  }
  const rest = frame.size - entries.length;
  const isSort = frame.event === "sort";
  return [
    caption(
      top,
      width,
      traits.shifts ? t.shifted(frame.moved) : t.holders[traits.holder],
      isSort ? `${t.sorted} · ${t.size(frame.size)}` : t.size(frame.size),
      isSort ? "accent" : "muted",
    ),
    entries,
    rest || !frame.size
      ? label({ x: x + 1, y }, rest ? `+${grouped(rest)}` : t.empty, {
          size: 12,
          colour: frame.event === "exhausted" ? "danger" : "muted",
          anchor: "start",
        })
      : "",
  ];
}

/** The cell that this step reads or writes, if any. */
export function cellInUse(
  { marks }: Traits,
  { event, current, next }: Frame,
): { value: number; writes: boolean } | undefined {
  if (event === "seen" || (event === "push" && marks !== "take"))
    return { value: Number(next.value), writes: event === "push" };
  if (event === "start" || event === "again")
    return marks === "take" ? undefined : { value: Number(current.value), writes: true };
  const isTake = ["take", "skip", "empty", "found"].includes(event);
  return isTake ? { value: Number(current.value), writes: marks === "take" && event !== "skip" } : undefined;
}

/** As the listing stores it. */
export function cellText({ marks }: Traits, count: number): string {
  return count < 0 ? "" : marks === "take" ? "✓" : grouped(count + (marks === "push" ? 1 : 0));
}

/** The page of `size` cells that holds the value, as far as the frame has them. */
export function pageOf(
  { low, firstCell, cells }: Frame,
  value: number,
  size: number,
): [value: number, count: number][] {
  const first = Number(firstCell);
  const start = Math.max(first, Math.min(value - ((value - Number(low)) % size), first + cells.length - size));
  return cells.slice(start - first, start - first + size).map((count, i) => [start + i, count]);
}

const cellPitch = (traits: Traits, { firstCell, cells }: Frame): number =>
  Math.max(
    textWidth(grouped(Number(firstCell) + cells.length - 1), SMALL),
    textWidth(cellText(traits, Math.max(...cells)), 12),
    14,
  ) + 8;

export function drawCell(
  at: Point,
  width: number,
  height: number,
  value: number,
  text: string,
  style: { fill: Colour; stroke: Colour; ink: Colour; size: number },
): unknown {
  const colour = style.stroke === "border" ? "muted" : style.stroke;
  return svg`<g class="cell">
    ${label({ x: at.x, y: at.y - height / 2 - 7 }, grouped(value), { size: SMALL, colour, weight: 500 })}
    ${box(at, width - 3, height, { ...style, radius: 5 })}${label(at, text, { size: style.size, colour: style.ink })}
  </g>`;
}

export function drawTable({ traits, frame }: Watched, top: number, width: number, t: Words): unknown {
  const use = cellInUse(traits, frame);
  const least = cellPitch(traits, frame);
  const page = pageOf(frame, use?.value ?? Number(frame.current.value), Math.min(64, Math.floor(width / least)));
  const pitch = Math.min(Math.max(least, 36), width / page.length);
  const cells = page.map(([value, count], i) => {
    const inUse = value === use?.value;
    const writes = inUse && use.writes;
    const style = {
      fill: writes ? "accent" : count < 0 ? "panel" : "background",
      stroke: inUse ? "accent" : "border",
      ink: writes ? "background" : "text",
      size: 12,
    } as const;
    return drawCell({ x: (i + 0.5) * pitch, y: top + 41 }, pitch, 22, value, cellText(traits, count), style);
  });
  const table = traits.marks === "cheaper" ? "best" : "seen";
  const note = use ? t[use.writes ? "writes" : "reads"](`${table}[${use.value}]`) : "";
  return [caption(top, width, t.tables[traits.marks], note, "accent"), cells];
}
