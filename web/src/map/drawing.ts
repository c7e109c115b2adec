import {
  box,
  curve,
  type Drawing,
  grouped,
  type Language,
  label,
  legend,
  legendWidth,
  moveText,
  type Node,
  nothing,
  OPS,
  opLabel,
  rails,
  type Solved,
  svg,
  textWidth,
} from "#kit";
import { BOX_HEIGHT, layOutMap, MAP_TEXT, trace } from "./layout.ts";

const DOT = 13;
const LINE_HEIGHT = 14;
const LEGEND_HEIGHT = 40;

/** Lets the page make a node a control, where an exported picture leaves it plain. */
export type WrapNode = (shape: unknown, index: number, lit: boolean) => unknown;

export function drawMap(
  solved: Solved,
  nodes: Node[],
  language: Language,
  width: number,
  wrap: WrapNode = (shape) => shape,
): Drawing {
  const labels = OPS.map((op) => (op === "add" && solved.n.length > 9 ? "+n" : opLabel(op, solved.n)));
  const key = legend(labels, { x: (width - legendWidth(labels)) / 2, y: 8 });
  const { places, gutter, linesOf, height } = layOutMap(nodes, width, LEGEND_HEIGHT);
  const taken = trace(nodes, solved.steps);
  const half = (places[0].width ? BOX_HEIGHT : DOT) / 2;

  const edges = (lit: boolean): unknown[] =>
    nodes.flatMap((node, i) =>
      node.edges.map((edge, e) => {
        if ((taken.get(i) === e) !== lit) return nothing;
        const [from, to] = [places[i], places[edge.to]];
        // +n and a multiplication can join the same two values.
        const twin = node.edges.some((other) => other !== edge && other.to === edge.to);
        const apart = twin ? (edge.op === "add" ? -5 : 5) : 0;
        const line = curve(
          { x: from.x + apart, y: from.y + half + apart / 2 },
          { x: to.x + apart, y: to.y - half + apart / 2 },
        );
        const weight =
          0.7 +
          (edge.op === "add" ? 3.3 : edge.op === "double" ? 2 : 1.3) * Math.sqrt(Number(edge.paths) / solved.pathCount);
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        const caption = edge.times === "1" ? "" : moveText(edge, solved.n, language);
        const captionWidth = textWidth(caption, 11) + 8;
        middle.x = Math.min(middle.x, width - captionWidth / 2 - 1);
        return svg`
          ${rails(line, edge.op, weight, lit ? 1 : 0.3)}
          ${caption && [box(middle, captionWidth, 17), label(middle, caption, { size: 11, colour: "add" })]}`;
      }),
    );
  const shapes = nodes.map((node, i) => {
    const [place, lit, value] = [places[i], taken.has(i), grouped(node.value)];
    const style = lit
      ? ({ fill: "accent", stroke: "accent" } as const)
      : ({ stroke: place.width ? "border" : "muted" } as const);
    const shape = place.width
      ? [
          box(place, place.width, BOX_HEIGHT, style),
          label(place, value, { size: MAP_TEXT, colour: lit ? "background" : "text" }),
        ]
      : [svg`<circle cx=${place.x} cy=${place.y} r="13" fill-opacity="0" />`, box(place, DOT, DOT, style)];
    // With dots, the values of the current path stand in a column, where no edge passes.
    const lines = lit && gutter ? linesOf(node.value) : [];
    const aside = lines.map((line, k) => {
      const at = { x: gutter - 6, y: place.y + (k - (lines.length - 1) / 2) * LINE_HEIGHT };
      return label(at, line, { size: MAP_TEXT, anchor: "end" });
    });
    return [wrap(shape, i, lit), aside];
  });
  return { width, height, body: [key, edges(false), edges(true), shapes] };
}
