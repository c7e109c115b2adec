// Places a tree in a fixed area at a fixed text size. What does not fit is folded, never shrunk or clipped.

import type { TreeNode } from "#kit";
import { type Area, BOX, type Point } from "./parts.ts";

const LEAST_ROW = 42;
const MOST_ROW = 68;
const MOST_GAP = 150;

export interface TreeLayout {
  /** Only of the nodes that are in view. */
  places: Map<number, Point>;
  rows: { depth: number; y: number; folded?: Point & { count: number } }[];
  rowHeight: number;
}

export function depthsOf(tree: { parent: number }[]): number[] {
  const depths: number[] = [];
  for (const { parent } of tree) depths.push(parent < 0 ? 0 : depths[parent] + 1);
  return depths;
}

const goalOf = (tree: TreeNode[]): string | undefined => tree.findLast(({ onPath }) => onPath)?.value;

/** In the order of their parents, so that edges never cross. An expanded row has room below for what it rejects. */
function rowsOf(tree: TreeNode[]): number[][] {
  const children = Array.from({ length: tree.length + 1 }, (): number[] => []);
  for (const [i, { parent }] of tree.entries()) children[parent + 1].push(i);
  const childrenOf = (parent: number): number[] => children[parent + 1];
  const rows = [childrenOf(-1)];
  const goal = goalOf(tree);
  for (;;) {
    const last = rows[rows.length - 1];
    if (!last.some((i) => tree[i].takenAt >= 0 && tree[i].value !== goal) && last.flatMap(childrenOf).length === 0)
      return rows;
    rows.push(last.flatMap(childrenOf));
  }
}

export const naturalHeight = (tree: TreeNode[], row = 54): number => BOX + 10 + (rowsOf(tree).length - 1) * row;
export const widestRow = (tree: TreeNode[]): number => Math.max(...rowsOf(tree).map(({ length }) => length));

/** Moves the points as little as it can, until they are `gap` apart and between the bounds. */
function spread(wanted: number[], gap: number, low: number, high: number): number[] {
  const runs: { sum: number; count: number }[] = [];
  wanted.forEach((x, i) => {
    const run = { sum: x - i * gap, count: 1 };
    for (let last = runs.at(-1); last && last.sum / last.count > run.sum / run.count; last = runs.at(-1)) {
      run.sum += last.sum;
      run.count += last.count;
      runs.pop();
    }
    runs.push(run);
  });
  const starts = runs.flatMap(({ sum, count }) => Array<number>(count).fill(sum / count));
  return starts.map((start, i) => Math.max(low, Math.min(start, high - (wanted.length - 1) * gap)) + i * gap);
}

/**
 * A row that fits is laid out for the whole run, so nothing moves as values appear.
 * `inPlay` lists the nodes that must stay in view, the most important first; the first decides which rows do.
 */
export function layOutTree(
  tree: TreeNode[],
  step: number,
  inPlay: number[],
  area: Area,
  left: number,
  pitch: number,
): TreeLayout {
  const all = rowsOf(tree);
  const count = Math.max(2, Math.min(all.length, 1 + Math.floor((area.height - BOX - 10) / LEAST_ROW)));
  // The next row is in view for the moves to come, but none comes from the goal.
  const lowest = depthsOf(tree)[inPlay[0]] + (tree[inPlay[0]].value === goalOf(tree) ? 0 : 1);
  const first = Math.max(0, Math.min(lowest + 1, all.length) - count);
  const rowHeight = Math.min(MOST_ROW, (area.height - BOX - 10) / (count - 1));
  const top = area.top + (area.height - rowHeight * (count - 1)) / 2;
  const room = area.width - left;
  const capacity = Math.max(2, Math.floor(room / pitch));
  const layout: TreeLayout = { places: new Map(), rows: [], rowHeight };

  all.slice(first, first + count).forEach((row, r) => {
    const y = top + r * rowHeight;
    const shown = row.filter((i) => tree[i].pushedAt <= step);
    const kept =
      row.length <= capacity ? row : nearest(shown, inPlay, shown.length <= capacity ? capacity : capacity - 1);
    const hidden = shown.filter((i) => !kept.includes(i)).length;
    const slots = Math.min(row.length, capacity);
    const roomy = Math.min(MOST_GAP, room / slots);
    // A row that is too long fills from the left, unless it starts elsewhere, as it does with a stack.
    const fillsFromLeft = row.length > capacity && (hidden > 0 || kept[0] === row[0]);
    const wanted = kept.map((i, column) => {
      const siblings = kept.filter((other) => tree[other].parent === tree[i].parent);
      const parent = layout.places.get(tree[i].parent);
      if (fillsFromLeft) return left + (column + 0.5) * roomy;
      if (!parent) return left + room / 2 + (column - (kept.length - 1) / 2) * roomy;
      return parent.x + (siblings.indexOf(i) - (siblings.length - 1) / 2) * roomy;
    });
    const xs = spread(wanted, Math.min(roomy, Math.max(pitch, 0.7 * roomy)), left + pitch / 2, area.width - pitch / 2);
    for (const [column, i] of kept.entries()) layout.places.set(i, { x: xs[column], y });
    layout.rows.push({
      depth: first + r,
      y,
      folded: hidden ? { x: area.width - roomy / 2, y, count: hidden } : undefined,
    });
  });
  return layout;
}

/** Those in play, and then their neighbours; with none in play, the newest. */
function nearest(row: number[], inPlay: number[], count: number): number[] {
  const own = inPlay.filter((i) => row.includes(i));
  const anchor = row.indexOf(own[0] ?? Math.max(...row));
  const columns = new Map(row.map((i, column) => [i, column]));
  const distance = (i: number): number => Math.abs(Number(columns.get(i)) - anchor - 0.4);
  const chosen = [...new Set([...own, ...[...row].sort((a, b) => distance(a) - distance(b))])].slice(0, count);
  return row.filter((i) => chosen.includes(i));
}
