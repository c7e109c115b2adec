import { byValue, type Digits, grouped, type Node, nodeWidth, type Step } from "#kit";

export const MAP_TEXT = 12;
export const BOX_HEIGHT = 26;
const ROW_HEIGHT = 54;
/** Wide enough apart for a finger. */
const LEAST_PITCH = 26;
/** Of three digits each, on one line of a value that must wrap. */
const GROUPS_PER_LINE = 3;
const MOST_PITCH = 150;

export interface Placed {
  x: number;
  y: number;
  /** 0 where the node is a dot. */
  width: number;
}

export interface MapLayout {
  places: Placed[];
  /** With dots, the current path's values stand in a column this wide. */
  gutter: number;
  /** A value there, broken where the dots need the room. */
  linesOf(value: Digits): string[];
  height: number;
}

/** One row for each depth that has a node, so a long run of additions is one edge. Values rise from left to right. */
export function rowsOf(nodes: Node[]): number[][] {
  const depths = [...new Set(nodes.map((node) => node.depth))].sort(byValue);
  const rising = [...nodes.keys()].sort((a, b) => byValue(nodes[a].value, nodes[b].value));
  return depths.map((depth) => rising.filter((i) => nodes[i].depth === depth));
}

/** The node that an arrow key leads to: along the rows, or to the nearest in the row above or below. */
export function neighbour(nodes: Node[], index: number, across: number, down: number): number {
  const rows = rowsOf(nodes);
  const r = rows.findIndex((row) => row.includes(index));
  const row = rows[r + down];
  if (!row) return index;
  if (across) return rows.flat()[rows.flat().indexOf(index) + across] ?? index;
  const column = rows[r].indexOf(index) + (row.length - rows[r].length) / 2;
  // Between two, down goes left and up goes right, so that one undoes the other.
  return row[Math.max(0, Math.min(row.length - 1, down > 0 ? Math.floor(column) : Math.ceil(column)))];
}

function wrapped(value: Digits): string[] {
  return grouped(value).split(new RegExp(`(?<=,)(?=(?:(?:\\d{3},?){${GROUPS_PER_LINE}})+$)`));
}

export function layOutMap(nodes: Node[], width: number, top: number): MapLayout {
  const rows = rowsOf(nodes);
  const widths = nodes.map((node) => nodeWidth(grouped(node.value), MAP_TEXT));
  const boxPitch = (row: number[]): number => Math.max(...row.map((i) => widths[i])) + 6;
  const boxed = rows.every((row) => row.length * boxPitch(row) <= width);
  const widest = Math.max(...rows.map((row) => row.length));
  const gutterFor = (lines: MapLayout["linesOf"]): number =>
    Math.max(...nodes.flatMap(({ value }) => lines(value)).map((line) => nodeWidth(line, MAP_TEXT)));
  const whole = (value: Digits): string[] => [grouped(value)];
  const linesOf = gutterFor(whole) + widest * LEAST_PITCH <= width ? whole : wrapped;
  const gutter = boxed ? 0 : gutterFor(linesOf) + 4;
  const room = width - gutter;
  const places: Placed[] = [];
  rows.forEach((row, r) => {
    const even = Math.min(MOST_PITCH, room / widest);
    const pitch = boxed ? Math.max(even, boxPitch(row)) : even;
    row.forEach((i, column) => {
      const x = gutter + room / 2 + (column - (row.length - 1) / 2) * pitch;
      places[i] = { x, y: top + BOX_HEIGHT / 2 + r * ROW_HEIGHT, width: boxed ? widths[i] : 0 };
    });
  });
  return { places, gutter, linesOf, height: top + BOX_HEIGHT + (rows.length - 1) * ROW_HEIGHT + 10 };
}

/** Maps each node that the path visits to the edge it leaves by, or to -1 at the end. */
export function trace(nodes: Node[], steps: Step[]): Map<number, number> {
  const taken = new Map<number, number>();
  let at = 0;
  for (const step of steps) {
    while (nodes[at].value !== step.to) {
      const edge = nodes[at].edges.findIndex(({ op }) => op === step.op);
      taken.set(at, edge);
      at = nodes[at].edges[edge].to;
    }
  }
  return taken.set(at, -1);
}
