import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Problem, Step } from "../engine/methods.ts";
import { grouped, type Language } from "../language/language.ts";
import { opLabel, runLabel } from "../language/wording.ts";
import type { Drawing } from "./figure.ts";
import { NODE_HEIGHT, nodeWidth, textWidth } from "./measure.ts";
import { arrow, box, label, paint } from "./shapes.ts";
import { layOutSnake, type Point } from "./snake.ts";

const OP_SIZE = 15;
const RUN_SIZE = 12;

/** `marked` is the index of a step to flag. */
export function drawPath({ x, y, n }: Problem, steps: Step[], language: Language, width: number, marked = -1): Drawing {
  const values = [x, ...steps.map((step) => step.to)];
  const widths = values.map((value) => nodeWidth(grouped(value)));
  const captions = steps.map((step, i) => ({
    op: (i === marked ? "! " : "") + opLabel(step.op, n),
    run: runLabel(step.times, language),
  }));
  const links = captions.map(({ op, run }) => ({
    length: Math.max(52, textWidth(op, OP_SIZE) + 22, textWidth(run, RUN_SIZE) + 18),
    drop: run ? 56 : 42,
  }));
  const snake = layOutSnake(widths, links, width);

  const edges = snake.links.map(([from, to, inward = 0], i) => {
    const { op, run } = captions[i];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const down = inward !== 0;
    const anchor = down ? (inward > 0 ? "start" : "end") : "middle";
    const opAt = down
      ? { x: middle.x + 15 * inward, y: middle.y - (run ? 9 : 1) }
      : { x: middle.x - 2, y: middle.y - 17 };
    return svg`
      ${i === marked ? highlight(from, to) : nothing}
      ${arrow(from, to, steps[i].op, run !== "")}
      ${label(opAt, op, { size: OP_SIZE, colour: i === marked ? "danger" : steps[i].op, weight: 700, anchor })}
      ${run && label({ x: opAt.x, y: middle.y + (down ? 9 : 17) }, run, { size: RUN_SIZE, colour: "muted", weight: 500, anchor })}`;
  });
  const nodes = snake.centres.map((centre, i) => {
    const goal = values[i] === y;
    return svg`
      ${box(centre, widths[i], NODE_HEIGHT, { fill: goal ? "accent" : "background", stroke: goal || i === 0 ? "accent" : "border" })}
      ${label(centre, grouped(values[i]), { colour: goal ? "background" : "text" })}`;
  });
  return { width: snake.width, height: snake.height, body: nodes.map((node, i) => [node, edges[i]]) };
}

function highlight(from: Point, to: Point): SVGTemplateResult {
  return svg`<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke=${paint("danger")} stroke-width="18" opacity="0.2" />`;
}
