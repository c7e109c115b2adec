import {
  box,
  curve,
  DASHES,
  type Drawing,
  grouped,
  type Language,
  label,
  moveText,
  type Node,
  nothing,
  opLabel,
  paint,
  type Solved,
  svg,
  textWidth,
} from "#kit";
import { BOX_HEIGHT, layOutMap, MAP_TEXT, trace } from "./layout.ts";

const DOT = 13;

/** Lets the page make a node a control, where an exported picture leaves it plain. */
export type WrapNode = (shape: unknown, index: number, lit: boolean) => unknown;

export function drawMap(
  solved: Solved,
  nodes: Node[],
  language: Language,
  width: number,
  wrap: WrapNode = (shape) => shape,
): Drawing {
  const key = legend(solved, width);
  const { places, gutter, height } = layOutMap(nodes, width, key.height);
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
        const weight = 1 + 6 * Math.sqrt(Number(edge.paths) / solved.pathCount);
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        const caption = edge.times === "1" ? "" : moveText(edge, solved.n, language);
        const captionWidth = textWidth(caption, 11) + 8;
        middle.x = Math.min(middle.x, width - captionWidth / 2 - 1);
        return svg`
          <path d=${line} fill="none" stroke=${paint(edge.op)} stroke-width=${weight.toFixed(2)} stroke-dasharray=${DASHES[edge.op]} opacity=${lit ? 1 : 0.3} />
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
    const aside =
      lit && gutter ? label({ x: gutter - 4, y: place.y }, value, { size: MAP_TEXT, anchor: "end" }) : nothing;
    return [wrap(shape, i, lit), aside];
  });
  return { width, height, body: [key.body, edges(false), edges(true), shapes] };
}

function legend({ n }: Solved, width: number): { body: unknown; height: number } {
  const entries = (["add", "double", "triple"] as const).map((op) => ({ op, text: opLabel(op, n) }));
  const sizes = entries.map(({ text }) => 42 + textWidth(text, 13));
  const total = sizes.reduce((sum, size) => sum + size);
  let at = { x: Math.max(0, (width - total) / 2), y: 8 };
  const body = entries.map(({ op, text }, i) => {
    if (at.x + sizes[i] > width) at = { x: 0, y: at.y + 20 };
    const { x, y } = at;
    at.x += sizes[i];
    return svg`<path d="M${x} ${y}h25" stroke=${paint(op)} stroke-width="3" stroke-dasharray=${DASHES[op]} />
      ${label({ x: x + 29, y }, text, { size: 13, colour: op, anchor: "start" })}`;
  });
  return { body, height: at.y + 24 };
}
