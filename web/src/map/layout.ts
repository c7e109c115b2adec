import { byValue, grouped, type Node, nodeWidth, type Step, textWidth } from "#kit";

export const MAP_TEXT = 12;
export const BOX_HEIGHT = 26;
const ROW_HEIGHT = 54;
/** Wide enough apart for a finger. */
const LEAST_PITCH = 26;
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
  height: number;
}

/** One row for each depth that has a node, so a long run of additions is one edge. */
export function rowsOf(nodes: Node[]): number[][] {
  const depths = [...new Set(nodes.map((node) => node.depth))].sort(byValue);
  return depths.map((depth) => nodes.flatMap((node, i) => (node.depth === depth ? [i] : [])));
}

export function layOutMap(nodes: Node[], width: number, top: number): MapLayout {
  const rows = rowsOf(nodes);
  const widths = nodes.map((node) => nodeWidth(grouped(node.value), MAP_TEXT));
  const boxPitch = (row: number[]): number => Math.max(...row.map((i) => widths[i])) + 6;
  const boxed = rows.every((row) => row.length * boxPitch(row) <= width);
  const widest = Math.max(...rows.map((row) => row.length));
  const labels = textWidth(grouped(nodes[nodes.length - 1].value), MAP_TEXT) + 6;
  const gutter = boxed || labels + widest * LEAST_PITCH > width ? 0 : labels;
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
  return { places, gutter, height: top + BOX_HEIGHT + (rows.length - 1) * ROW_HEIGHT + 4 };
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
