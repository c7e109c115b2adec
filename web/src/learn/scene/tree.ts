import { grouped, label, rails, type TreeNode, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import {
  type Area,
  BOX,
  glow,
  isMove,
  type Look,
  moveLabel,
  nextText,
  type Point,
  repeats,
  ring,
  SMALL,
  tag,
  timesTaken,
  valueNode,
  type Words,
  widthOf,
} from "./parts.ts";
import { depthsOf, layOutTree, naturalHeight, type TreeLayout, widestRow } from "./tree-layout.ts";

const SNUG_ROW = 46;

const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
const lastIndex = (tree: TreeNode[], holds: (node: TreeNode) => boolean): number => tree.map(holds).lastIndexOf(true);

/** The node being expanded, or the root before there is one. */
function currentOf({ traits, recording: { tree }, frame: { step, event, current } }: Watched): number {
  if (event === "start" || event === "again") return lastIndex(tree, ({ pushedAt }) => pushedAt === step);
  if (event === "found") return lastIndex(tree, ({ onPath }) => onPath);
  // A recursion goes back to calls that it entered earlier.
  const mayBe = ({ takenAt, count }: TreeNode): boolean =>
    takenAt <= step && (traits.holder !== "calls" || count === current.count);
  const latest = Math.max(...tree.map((node) => (mayBe(node) ? node.takenAt : -1)));
  return latest < 0 ? 0 : tree.findIndex(({ takenAt }) => takenAt === latest);
}

/** The room for the rows' labels, and for each value in a row. */
export function widthsOf(tree: TreeNode[], t: Words): { gutter: number; pitch: number } {
  // A large tree is mostly repeats.
  const values = new Set(tree.map(({ value }) => value));
  return {
    gutter: textWidth(t.row(Math.max(2, ...depthsOf(tree))), SMALL) + 2,
    pitch: Math.max(...Array.from(values, (value) => widthOf(grouped(value)))) + 8,
  };
}

/** Whether the tree has room to spare there. */
export function treeFits(tree: TreeNode[], { width, height }: Area, t: Words): boolean {
  if (naturalHeight(tree, SNUG_ROW) > height) return false;
  const { gutter, pitch } = widthsOf(tree, t);
  // Beside the widest row there is a place for a value that it drops.
  return gutter + 1.25 * pitch * (widestRow(tree) + 1) <= width;
}

/** How each node and the edge to it look. */
interface Brush {
  edge(index: number, path: string, middle: Point): unknown;
  node(index: number, at: Point): unknown;
}

/** The rows, edges and nodes that are in view at that step. `inPlay` is as for `layOutTree`. */
export function paintTree(
  tree: TreeNode[],
  step: number,
  inPlay: number[],
  area: Area,
  t: Words,
  brush: Brush,
): { layout: TreeLayout; room: Room; under: unknown; nodes: unknown } {
  const { gutter, pitch } = widthsOf(tree, t);
  const layout = layOutTree(tree, step, inPlay, area, gutter, pitch);
  const inView = [...layout.places].filter(([i]) => tree[i].pushedAt <= step);
  const edges = inView.map(([i, at]) => {
    // From a parent that is out of view, only the end of the edge shows.
    const from = layout.places.get(tree[i].parent) ?? { x: at.x, y: at.y - BOX / 2 - 5 };
    return tree[i].parent < 0 ? "" : brush.edge(i, line(from, at), { x: (from.x + at.x) / 2, y: (from.y + at.y) / 2 });
  });
  const rows = layout.rows.map(({ depth, y, folded }) => [
    inView.some(([, at]) => at.y === y)
      ? label({ x: 0, y }, t.row(depth), { size: SMALL, colour: "muted", anchor: "start" })
      : "",
    folded ? label(folded, `+${folded.count}`, { size: 12, colour: "muted" }) : "",
  ]);
  const taken = inView.map(([i, at]) => ({ ...at, width: widthOf(grouped(tree[i].value)) }));
  const nodes = inView.map(([i, at]) => brush.node(i, at));
  return { layout, room: { taken, left: gutter, right: area.width }, under: [rows, edges], nodes };
}

/** Every value pushed so far, a row for each depth, and what this step tried. */
export function drawTree(watched: Watched, area: Area, t: Words): unknown {
  const {
    recording: { tree },
    frame,
    traits,
    problem,
  } = watched;
  const { step, event } = frame;
  const current = currentOf(watched);
  const reached =
    event === "push" || event === "seen"
      ? lastIndex(tree, ({ value, pushedAt }) => value === frame.next.value && pushedAt <= step)
      : -1;
  const ancestors = [current];
  for (let i = tree[current].parent; i >= 0; i = tree[i].parent) ancestors.push(i);
  const children = tree.flatMap((node, i) => (node.parent === current ? [i] : []));

  const lit = (i: number): boolean =>
    (event === "found" || event === "return") && frame.current.count !== "-1" && ancestors.includes(i);
  const lookOf = (i: number): Look => {
    const { takenAt, value } = tree[i];
    if (takenAt < 0 || takenAt > step) return "waiting";
    const isRepeat = timesTaken(tree, value, takenAt) > 1;
    if (isRepeat && (traits.marks === "take" || traits.marks === "cheaper")) return "dropped";
    if (lit(i) || (i === current && !["exhausted", "return", "sort"].includes(event))) return "current";
    if (isRepeat && repeats(traits) && value !== problem.y) return "again";
    return traits.holder === "calls" && event !== "exhausted" && ancestors.includes(i) ? "waiting" : "done";
  };
  const goal = traits.backward ? problem.x : problem.y;
  const { layout, room, under, nodes } = paintTree(tree, step, [current, reached, ...ancestors, ...children], area, t, {
    edge(i, path) {
      const stressed = lit(i) || (event === "push" && i === reached);
      const opacity = stressed || (event !== "found" && ancestors.includes(i)) ? 1 : event === "found" ? 0.25 : 0.55;
      return rails(path, tree[i].op, stressed ? 2 : 1.2, opacity);
    },
    node: (i, at) => [
      tree[i].value === goal ? ring(at, grouped(goal)) : "",
      valueNode(at, grouped(tree[i].value), lookOf(i)),
    ],
  });
  const [tried, over] = isMove(frame) ? drawTry(watched, layout, current, reached, room) : [];
  return [under, tried, nodes, over];
}

interface Room {
  taken: (Point & { width: number })[];
  left: number;
  right: number;
}

/** This step's move: to a new node, to the node that has its value, or to a ghost. Its line goes under the nodes. */
function drawTry(
  { frame, traits, problem }: Watched,
  layout: TreeLayout,
  current: number,
  reached: number,
  room: Room,
): [under: unknown, over: unknown] {
  const { op, event } = frame;
  const from = layout.places.get(current) as Point;
  const text = nextText(frame);
  const known = layout.places.get(reached);
  const to = known ?? freePlace(from, widthOf(text), op === "add" ? -1 : 1, layout, room);
  const name = (at: Point): unknown => {
    const words = moveLabel(op, problem.n, traits.backward, true);
    return tag({ x: Math.min(at.x, room.right - textWidth(words, 12) / 2 - 4), y: at.y }, words, op);
  };
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  if (!known) {
    const ghost =
      event === "seen"
        ? [glow(to, text, op), valueNode(to, text, "done")]
        : valueNode(to, text, event === "push" ? "waiting" : "dropped");
    return [rails(line(from, to), op, 1.6), [ghost, name(middle)]];
  }
  if (event === "push") return ["", name(middle)];
  // It bends, to stand apart from the tree's own edges.
  const bend =
    from.y === to.y
      ? { x: middle.x, y: middle.y + Math.min(52, 1.2 * layout.rowHeight) }
      : { x: middle.x + (middle.x > (room.left + room.right) / 2 ? -44 : 44), y: middle.y + 8 };
  const apex = { x: (middle.x + bend.x) / 2, y: (middle.y + bend.y) / 2 };
  return [[glow(to, text, op), rails(`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`, op, 1.8)], name(apex)];
}

/** The nearest gap in the next row, or else a place between the rows. */
function freePlace(
  from: Point,
  width: number,
  side: number,
  { rowHeight, rows }: TreeLayout,
  { taken, left, right }: Room,
): Point {
  const y = from.y + rowHeight;
  const others = [...taken, ...rows.flatMap(({ folded }) => (folded ? [{ ...folded, width: 30 }] : []))].filter(
    (other) => Math.abs(other.y - y) < 1,
  );
  const inside = (x: number): number => Math.max(left + width / 2, Math.min(x, right - width / 2 - 5));
  for (let distance = 0; distance < right; distance += 6) {
    for (const x of [from.x + side * distance, from.x - side * distance].map(inside)) {
      if (others.every((other) => Math.abs(other.x - x) >= (other.width + width) / 2 + 6)) return { x, y };
    }
  }
  return { x: inside(from.x + (from.x > (left + right) / 2 ? -1 : 1) * (width + 44)), y: from.y + rowHeight / 2 };
}
