import type { Engine, SearchResult, Solution, Step, Whole } from "../../types/minops.js";
import { batchRows, problemTexts, searchOptionTexts, toText } from "./arguments.ts";
import type { Bridge } from "./bridge.ts";
import { attempt, type Refusal, refusal } from "./errors.ts";
import { CALL, converterFor, toSolution } from "./results.ts";
import type { SearchOutcome } from "./types.ts";

const isPlain = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0;

/** No method uses `this`, so each can be passed around on its own. */
export function createEngine({ call, one, many }: Bridge): Engine {
  const engine = {
    minOps(x: unknown, y: unknown, n: unknown): Whole {
      if (isPlain(x) && isPlain(y) && isPlain(n)) return one(x, y, n);
      const [ops, ...values] = call("minOps", ...problemTexts(x, y, n));
      return converterFor([x, y, n], values)(ops);
    },

    solve(x: unknown, y: unknown, n: unknown): Solution {
      return toSolution(call("solve", ...problemTexts(x, y, n)), [x, y, n]);
    },

    path(x: unknown, y: unknown, n: unknown, i: unknown): Step[] {
      return toSolution(call("solve", ...problemTexts(x, y, n), toText("i", i)), [x, y, n, i]).steps;
    },

    minOpsBatch(triples: unknown): BigInt64Array {
      const rows = batchRows(triples);
      const answers = new BigInt64Array(rows.length / 3);
      const index = many(rows, answers);
      if (index === answers.length) return answers;
      const error = attempt(() =>
        call("minOps", ...Array.from(rows.subarray(3 * index, 3 * index + 3), String)),
      ) as Refusal;
      throw Object.assign(error, { index, message: `row ${index}: ${error.message}` });
    },

    search(strategy: unknown, x: unknown, y: unknown, n: unknown, options?: unknown): SearchResult {
      if (typeof strategy !== "string") throw refusal("strategy", "wrong-type", 'must be text, such as "bfs"');
      const texts = problemTexts(x, y, n);
      const { result } = call("run", strategy, ...texts, ...searchOptionTexts(options), Number.MAX_SAFE_INTEGER);
      const { answer, pushes, work } = result as SearchOutcome;
      const whole = converterFor([x, y, n], [call("number", "n", texts[2])]);
      return { answer: answer === null ? null : whole(answer), finished: answer !== null, pushes, work };
    },
  };
  return Object.freeze(Object.defineProperty(engine, CALL, { value: call })) as Engine;
}
