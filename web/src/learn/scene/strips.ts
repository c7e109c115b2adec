// What the code keeps: the values that wait, and the table.

import { box, type Colour, type Frame, grouped, label, paint, svg, type Traits, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import { caption, type Point, SMALL, type Words } from "./parts.ts";

export const HOLDER_HEIGHT = 46;
export const TABLE_HEIGHT = 54;
const SHIFT_ARROW = 12;
/** A frame has this many cells on each side of the one in use. */
const MOST_IN_FRAME = 64;

type CellUse = { value: number; writes: boolean };
type CellStyle = { fill: Colour; stroke: Colour; ink: Colour; size: number };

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

/** As the listing names it. */
const tableOf = ({ marks, distances }: Traits): keyof Words["tables"] =>
  marks === "cheaper" ? "best" : distances ? "seen" : "visited";

/** The cell that this step reads or writes, if any. */
export function cellInUse(traits: Traits, frame: Frame): CellUse | undefined {
  const { marks, holder } = traits;
  const { event, current, next, high } = frame;
  // A recursion leaves y unmarked.
  const writes = (value: string): boolean => event !== "seen" && !(holder === "calls" && value === high);
  if (event === "seen" || (event === "push" && marks !== "take"))
    return { value: Number(next.value), writes: writes(next.value) };
  if (event === "start" || event === "again")
    return marks === "take" ? undefined : { value: Number(current.value), writes: writes(current.value) };
  const isUsed = ["take", "skip", "empty", "found"].includes(event) && (marks !== "push" || traits.distances);
  return isUsed ? { value: Number(current.value), writes: marks === "take" && event !== "skip" } : undefined;
}

/** As the listing stores it. */
export function cellText(traits: Traits, count: number): string {
  return count < 0 ? "" : { visited: "✓", seen: grouped(count + 1), best: grouped(count) }[tableOf(traits)];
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
    textWidth(cellText(traits, Math.max(...cells)), 13), // one size more, since it is bold
    14,
  ) + 8;

export function drawCell(
  at: Point,
  width: number,
  height: number,
  value: number,
  text: string,
  style: CellStyle,
): unknown {
  const colour = style.stroke === "border" ? "muted" : style.stroke;
  return svg`<g class="cell">
    ${label({ x: at.x, y: at.y - height / 2 - 7 }, grouped(value), { size: SMALL, colour, weight: 500 })}
    ${box(at, width - 3, height, { ...style, radius: 5 })}${label(at, text, { size: style.size, colour: style.ink })}
  </g>`;
}

const styleOf = (inUse: boolean, writes: boolean, isEmpty = false): CellStyle => ({
  fill: inUse && writes ? "accent" : isEmpty ? "panel" : "background",
  stroke: inUse ? "accent" : "border",
  ink: inUse && writes ? "background" : "text",
  size: 12,
});

/** The members of the visited set around that value. An ellipsis stands for those that have no room. */
function drawMembers({ frame }: Watched, top: number, width: number, use?: CellUse): unknown {
  const members = frame.cells.flatMap((count, i) => (count < 0 ? [] : [Number(frame.firstCell) + i]));
  const pitch = Math.max(18, textWidth(grouped(members.at(-1) ?? 0), 12)) + 12;
  const size = Math.floor(width / pitch);
  const centre = members.findLastIndex((value) => value <= (use?.value ?? Number(frame.current.value)));
  const start = Math.max(0, Math.min(centre - (size >> 1), members.length - size));
  return members.slice(start, start + size).map((value, i) => {
    const at = { x: (i + 0.5) * pitch, y: top + 29 };
    const isCut = (i === 0 && start > 0) || (i === size - 1 && start + size < members.length);
    const style = styleOf(value === use?.value, !!use?.writes);
    const digits = label(at, isCut ? "…" : grouped(value), { size: 12, colour: style.ink });
    return svg`<g class="member">${isCut ? "" : box(at, pitch - 3, 22, { ...style, radius: 5 })}${digits}</g>`;
  });
}

function drawCells({ traits, frame }: Watched, top: number, width: number, use?: CellUse): unknown {
  const least = cellPitch(traits, frame);
  const page = pageOf(frame, use?.value ?? Number(frame.current.value), Math.min(64, Math.floor(width / least)));
  const pitch = Math.min(Math.max(least, 36), width / page.length);
  return page.map(([value, count], i) => {
    const style = styleOf(value === use?.value, !!use?.writes, count < 0);
    return drawCell({ x: (i + 0.5) * pitch, y: top + 41 }, pitch, 22, value, cellText(traits, count), style);
  });
}

export function drawTable(watched: Watched, top: number, width: number, t: Words): unknown {
  const { traits, frame } = watched;
  const use = cellInUse(traits, frame);
  const table = tableOf(traits);
  const [write, read] = table === "visited" ? [t.adds, t.looksFor] : [t.writes, t.reads];
  const note = use && (use.writes ? write : read)(table === "visited" ? grouped(use.value) : `${table}[${use.value}]`);
  // The frame has only the cells near the one in use, so a larger set is drawn as the array that can replace it.
  const isWholeSet = table === "visited" && Number(frame.high) - Number(frame.low) <= MOST_IN_FRAME;
  const draw = isWholeSet ? drawMembers : drawCells;
  return [caption(top, width, t.tables[table], note, "accent"), draw(watched, top, width, use)];
}
