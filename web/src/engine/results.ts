import type { Engine, Solution, Whole } from "../../types/minops.js";
import type { Digits, Go, Solved } from "./methods.ts";

/** The engine carries its way into Go under this key, for this project's other files only. */
export const GO = Symbol.for("minops.go");

export function goOf(engine: Engine): Go {
  return (engine as Engine & Record<typeof GO, Go>)[GO];
}

export type Convert = (digits: Digits) => Whole;

/** Results are bigints when an argument is one, or is too large for a number. */
export function converterFor(args: unknown[], values: Digits[]): Convert {
  const big =
    args.some((arg) => typeof arg === "bigint") || values.some((value) => !Number.isSafeInteger(Number(value)));
  return big ? BigInt : Number;
}

export function toSolution({ x, y, n, ops, pathCount, steps, reason }: Solved, args: unknown[] = []): Solution {
  const whole = converterFor(args, [x, y, n]);
  const solution: Solution = {
    x: whole(x),
    y: whole(y),
    n: whole(n),
    ops: whole(ops),
    pathCount,
    steps: steps.map(({ op, times, from, to }) => ({ op, times: whole(times), from: whole(from), to: whole(to) })),
  };
  if (reason) {
    const products = reason.products.map(({ doubles, triples, value, remainder }) => ({
      doubles,
      triples,
      value: whole(value),
      remainder: whole(remainder),
    }));
    solution.reason = { code: reason.code, remainder: whole(reason.remainder), products };
  }
  return solution;
}
