import type { Engine, SearchResult, Solution, Step, Whole } from "../../types/minops.js";
import { batchRows, searchOptions, toProblem, toText } from "./arguments.ts";
import type { Bridge } from "./bridge.ts";
import { orRefusal, type Refusal, refusal } from "./errors.ts";
import type { Result } from "./methods.ts";
import { converterFor, GO, toSolution } from "./results.ts";

const isPlain = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0;

/** No method uses `this`, so each can be passed around on its own. */
export function createEngine(bridge: Bridge): Engine {
  const { go } = bridge;
  const engine = {
    minOps(x: unknown, y: unknown, n: unknown): Whole {
      if (isPlain(x) && isPlain(y) && isPlain(n)) return bridge.one(x, y, n);
      const answered = go.minOps(toProblem(x, y, n));
      return converterFor([x, y, n], [answered.x, answered.y, answered.n])(answered.ops);
    },

    solve(x: unknown, y: unknown, n: unknown): Solution {
      return toSolution(go.solve(toProblem(x, y, n)), [x, y, n]);
    },

    path(x: unknown, y: unknown, n: unknown, i: unknown): Step[] {
      return toSolution(go.solve({ ...toProblem(x, y, n), i: toText("i", i) }), [x, y, n, i]).steps;
    },

    minOpsBatch(triples: unknown): BigInt64Array {
      const rows = batchRows(triples);
      const answers = new BigInt64Array(rows.length / 3);
      const index = bridge.many(rows, answers);
      if (index === answers.length) return answers;
      const [x, y, n] = rows.subarray(3 * index);
      const error = orRefusal(() => go.minOps(toProblem(x, y, n))) as Refusal;
      throw Object.assign(error, { index, message: `row ${index}: ${error.message}` });
    },

    search(strategy: unknown, x: unknown, y: unknown, n: unknown, options?: unknown): SearchResult {
      if (typeof strategy !== "string") throw refusal("strategy", "wrong-type", 'must be text, such as "bfs"');
      const problem = toProblem(x, y, n);
      const { result } = go.run({ strategy, ...problem, ...searchOptions(options), work: Number.MAX_SAFE_INTEGER });
      const { answer, finished, pushes, work } = result as Result;
      const whole = converterFor([x, y, n], [go.readNumber({ field: "n", text: problem.n })]);
      return { answer: finished ? whole(answer) : null, finished, pushes, work };
    },
  };
  return Object.freeze(Object.defineProperty(engine, GO, { value: go })) as Engine;
}
