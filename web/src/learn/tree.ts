import {
  type BoxStyle,
  box,
  curve,
  DASHES,
  type Digits,
  type Drawing,
  type Frame,
  grouped,
  label,
  nodeWidth,
  nothing,
  paint,
  svg,
  type TreeNode,
  textWidth,
} from "#kit";
import { moveLabel } from "./sentences.ts";

const TEXT = 15;
const BOX = 32;
const ROW = 68;
const MARGIN = 8;

/** Leaves stand side by side and parents over their children, so edges never cross. */
function place(tree: TreeNode[], pitch: number): { x: number; y: number }[] {
  const places: { x: number; y: number }[] = [];
  let leaves = 0;
  const childrenOf = (parent: number): number[] => tree.flatMap((node, i) => (node.parent === parent ? [i] : []));
  const visit = (i: number, depth: number): number => {
    const xs = childrenOf(i).map((child) => visit(child, depth + 1));
    const x = xs.length ? (xs[0] + xs[xs.length - 1]) / 2 : MARGIN + (leaves++ + 0.5) * pitch;
    places[i] = { x, y: MARGIN + BOX / 2 + depth * ROW };
    return x;
  };
  for (const root of childrenOf(-1)) visit(root, 0);
  return places;
}

/** Laid out for the whole run, so that nothing moves as values appear. */
export function drawTree(tree: TreeNode[], frame: Frame, n: Digits, backward: boolean): Drawing {
  const widths = tree.map((node) => nodeWidth(grouped(node.value), TEXT));
  const pitch = Math.max(...widths, textWidth(moveLabel("add", n, backward), 12)) + 12;
  const places = place(tree, pitch);
  const shown = (node: TreeNode): boolean => node.pushedAt <= frame.step;
  const taken = (node: TreeNode): boolean => node.takenAt >= 0 && node.takenAt <= frame.step;
  const latest = Math.max(...tree.filter(taken).map((node) => node.takenAt));
  const lit = (node: TreeNode): boolean => frame.event === "found" && node.onPath;

  const edges = tree.map((node, i) => {
    if (node.parent < 0 || !shown(node)) return nothing;
    const [from, to] = [places[node.parent], places[i]];
    const line = curve({ x: from.x, y: from.y + BOX / 2 }, { x: to.x, y: to.y - BOX / 2 });
    const left = to.x < from.x;
    return svg`<path d=${line} fill="none" stroke=${paint(node.op)} stroke-width=${lit(node) ? 4 : 1.6} stroke-dasharray=${DASHES[node.op]} />
      ${label({ x: to.x + (left ? -5 : 5), y: to.y - BOX / 2 - 9 }, moveLabel(node.op, n, backward), { size: 12, colour: node.op, anchor: left ? "end" : "start" })}`;
  });
  const nodes = tree.map((node, i) => {
    if (!shown(node)) return nothing;
    const filled = lit(node) || (node.takenAt === latest && node.value === frame.current.value);
    const style: BoxStyle = filled
      ? { fill: "accent", stroke: "accent" }
      : taken(node)
        ? { fill: "panel" }
        : { stroke: "accent", dashed: true };
    const active = node.pushedAt === frame.step || (frame.event !== "push" && node.takenAt === latest);
    return svg`<g class=${active ? "active" : ""}>${box(places[i], widths[i], BOX, style)}
      ${label(places[i], grouped(node.value), { size: TEXT, colour: filled ? "background" : taken(node) ? "muted" : "text" })}</g>`;
  });
  return {
    width: Math.max(...places.map(({ x }) => x)) + pitch / 2 + MARGIN,
    height: Math.max(...places.map(({ y }) => y)) + BOX / 2 + MARGIN,
    body: [edges, nodes],
  };
}
