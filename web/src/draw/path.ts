import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Digits, Problem, Step } from "../engine/methods.ts";
import { grouped, type Language } from "../language/language.ts";
import { opLabel, runLabel } from "../language/wording.ts";
import type { Drawing } from "./figure.ts";
import { NODE_HEIGHT, nodeWidth, textWidth } from "./measure.ts";
import { arrow, box, label, paint } from "./shapes.ts";
import { layOutSnake, type Point } from "./snake.ts";

const OP_SIZE = 15;
const RUN_SIZE = 12;

/** Stands for steps that are left out, or still to be made. */
export interface Gap {
  op?: undefined;
  to: Digits;
  label: string;
  note: string;
}

interface PathOptions {
  /** The index of a step to flag. */
  marked?: number;
  /** What stands under each step, by its index. */
  notes?: Record<number, string>;
  /** How many steps to draw, in the layout of them all. */
  shown?: number;
}

export function drawPath(
  { x, y, n }: Problem,
  steps: (Step | Gap)[],
  language: Language,
  width: number,
  options: PathOptions = {},
): Drawing {
  const { marked = -1, notes = {}, shown = steps.length } = options;
  const values = [x, ...steps.map((step) => step.to)];
  const widths = values.map((value) => nodeWidth(grouped(value)));
  const captions = steps.map((step, i) =>
    step.op
      ? {
          op: opLabel(step.op, n),
          run: [runLabel(step.times, language), notes[i]].filter(Boolean).join(", "),
        }
      : { op: step.label, run: step.note },
  );
  const links = captions.map(({ op, run }) => ({
    length: Math.max(52, textWidth(op, OP_SIZE) + 22, textWidth(run, RUN_SIZE) + 18),
    drop: run ? 56 : 42,
  }));
  const snake = layOutSnake(widths, links, width);

  const edges = snake.links.map(([from, to, inward = 0], i) => {
    const { op, run } = captions[i];
    const step = steps[i];
    const alarm = i === marked ? "danger" : undefined;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const down = inward !== 0;
    const anchor = down ? (inward > 0 ? "start" : "end") : "middle";
    const opAt = down
      ? { x: middle.x + 15 * inward, y: middle.y - (run ? 9 : 1) }
      : { x: middle.x - 2, y: middle.y - 17 };
    const runAt = { x: opAt.x, y: middle.y + (down ? 9 : 17) };
    return svg`
      ${i === marked ? highlight(from, to) : nothing}
      ${step.op ? arrow(from, to, step.op, step.times !== "1") : dots(from, to)}
      ${label(opAt, op, { size: OP_SIZE, colour: alarm ?? step.op ?? "muted", weight: 700, anchor })}
      ${run && label(runAt, run, { size: RUN_SIZE, colour: alarm ?? "muted", weight: 500, anchor })}`;
  });
  const nodes = snake.centres.map((centre, i) => {
    const isAhead = i > 0 && i === steps.length && !steps[i - 1].op;
    const goal = values[i] === y && !isAhead;
    const stroke = values[i] === y || i === 0 ? "accent" : "border";
    return svg`
      ${box(centre, widths[i], NODE_HEIGHT, { fill: goal ? "accent" : "background", stroke, dashed: isAhead })}
      ${label(centre, grouped(values[i]), { colour: goal ? "background" : "text" })}`;
  });
  return {
    width: snake.width,
    height: snake.height,
    body: nodes.slice(0, shown + 1).map((node, i) => [node, i < shown ? edges[i] : nothing]),
  };
}

function dots(from: Point, to: Point): SVGTemplateResult {
  return svg`<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke=${paint("muted")} stroke-width="2.5"
    stroke-linecap="round" stroke-dasharray="0 8" />`;
}

function highlight(from: Point, to: Point): SVGTemplateResult {
  return svg`<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke=${paint("danger")} stroke-width="18"
    opacity="0.2" />`;
}
