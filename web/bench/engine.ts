import assert from "node:assert/strict";
import type { Engine } from "../types/minops.js";
import { type BigRow, hardCandidates, mix } from "./inputs.ts";
import { forwardBfs, reverseBfs } from "./peers.ts";
import { figure, median, time } from "./report.ts";

export function benchEngine(engine: Engine, megabytes: () => number): void {
  const rows = mix();
  const triples = BigInt64Array.from(rows.flat(), BigInt);
  const each = (solve: (x: number, y: number, n: number) => number): number[] => rows.map((row) => solve(row[0], row[1], row[2]));
  const answers = each(forwardBfs);
  for (const others of [each(reverseBfs), each(engine.minOps), Array.from(engine.minOpsBatch(triples), Number)]) assert.deepEqual(others, answers);

  const [forward, reverse] = [forwardBfs, reverseBfs].map((peer) => time(() => each(peer)));
  const peer = Math.min(forward, reverse);
  const [batch, single] = [time(() => engine.minOpsBatch(triples)), time(() => each(engine.minOps))];
  figure("Mix: forward BFS, per input", forward, "µs");
  figure("Mix: reverse BFS, per input", reverse, "µs");
  figure("Mix: minOpsBatch, per input", batch, "µs");
  figure("Mix: minOps, per input", single, "µs");
  figure("Mix through minOpsBatch, against the faster peer", peer / batch, "×", ["at least", 1000]);
  figure("Mix through minOps, against the faster peer", peer / single, "×", ["at least", 50]);

  const bfs = time(() => forwardBfs(1, 1e6, 1));
  figure("Forward BFS on 1, 1000000, 1", bfs, "ms");
  figure("minOps on 1, 1000000, 1, against that BFS", bfs / time(() => engine.minOps(1, 1e6, 1)), "×", ["at least", 50]);
  for (const [method, limit] of [["minOps", 0.25], ["solve", 1]] as const) {
    const [ms, row] = hardest((input) => engine[method](...input));
    figure(`Hardest ${method} (${row.join(", ")})`, ms / bfs, "× BFS", ["at most", limit]);
  }

  const near = (y: number): number => {
    const inputs = BigInt64Array.from({ length: 3000 }, (_, i) => BigInt(i % 3 === 1 ? y - 11 * i : 1));
    return time(() => engine.minOpsBatch(inputs));
  };
  figure("x = n = 1: y near 10^7 against y near 10^6, in batches", near(1e7) / near(1e6), "×", ["at most", 2]);
  const lastPath = time(() => engine.path(1, "1e18", 1, 3_100_799));
  figure("The last path of 1, 10^18, 1, against solve", lastPath / time(() => engine.solve(1, "1e18", 1)), "×", ["at most", 2]);

  const before = megabytes();
  for (let i = 0; i < 1000; i++) each(engine.minOps);
  figure("Wasm memory growth over a million calls", megabytes() - before, "MB", ["at most", 0]);
}

/** Times every candidate roughly, then the slowest few with care. */
function hardest(run: (row: BigRow) => unknown): [ms: number, row: BigRow] {
  const once = (row: BigRow): number => {
    const started = performance.now();
    run(row);
    return performance.now() - started;
  };
  const slowestFirst = (a: [number, BigRow], b: [number, BigRow]): number => b[0] - a[0];
  const rough = hardCandidates().map((row): [number, BigRow] => [median([once(row), once(row), once(row)]), row]);
  const finalists = rough.sort(slowestFirst).slice(0, 8);
  return finalists.map(([, row]): [number, BigRow] => [time(() => run(row), 15), row]).sort(slowestFirst)[0];
}
