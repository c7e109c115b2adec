import { arrow, grouped, label, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import { glow, isMove, moveLabel, nextText, ring, valueNode, type Words, widthOf } from "./parts.ts";

export const MOVE_HEIGHT = 48;

/** This step alone, for the pictures that have no tree. */
export function drawMove({ frame, traits, problem }: Watched, top: number, width: number, t: Words): unknown {
  const { event, op } = frame;
  const y = top + 28;
  if (event === "budget") return label({ x: width / 2, y }, t.budget, { colour: "danger" });
  const [value, next, name] = [
    grouped(frame.current.value),
    nextText(frame),
    moveLabel(op, problem.n, traits.backward, true),
  ];
  const length = Math.max(64, textWidth(name, 13) + 24);
  const from = { x: (width - length - widthOf(value)) / 2, y };
  const look =
    event === "skip" || event === "empty"
      ? "dropped"
      : event === "start" || event === "again"
        ? "waiting"
        : ["exhausted", "sort"].includes(event)
          ? "done"
          : "current";
  const own = [valueNode(from, value, look), ["found", "return", "arrive"].includes(event) ? ring(from, value) : ""];
  if (!isMove(frame)) return own;
  const start = from.x + widthOf(value) / 2;
  const to = { x: start + length + widthOf(next) / 2, y };
  return [
    own,
    event === "seen" ? glow(to, next, op) : "",
    arrow({ x: start, y }, { x: start + length, y }, op),
    label({ x: start + length / 2 - 3, y: y - 16 }, name, { size: 13, colour: op, weight: 700 }),
    valueNode(to, next, event === "push" ? "waiting" : event === "seen" ? "done" : "dropped"),
  ];
}
