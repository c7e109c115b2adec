import assert from "node:assert/strict";
import type { Engine } from "../types/minops.js";
import { type BigRow, hardCandidates, mix } from "./inputs.ts";
import { forwardBfs, reverseBfs } from "./peers.ts";
import { figure, median, time } from "./report.ts";

const rows = mix();
const each = (solve: (x: number, y: number, n: number) => number): number[] =>
  rows.map((row) => solve(row[0], row[1], row[2]));
const widestBfs = (): number => forwardBfs(1, 1e6, 1);

export function benchEngine(engine: Engine, megabytes: () => number): void {
  for (let i = 0; i < 500; i++) each(engine.minOps);
  const settled = megabytes();
  for (let i = 0; i < 1000; i++) each(engine.minOps);
  figure("Wasm memory after 500,000 calls", settled, "MB");
  figure("Its growth over the next million", megabytes() - settled, "MB", ["at most", 0]);
  benchMix(engine);
  benchSingleInputs(engine);
}

function benchMix(engine: Engine): void {
  const triples = BigInt64Array.from(rows.flat(), BigInt);
  const answers = each(forwardBfs);
  for (const others of [each(reverseBfs), each(engine.minOps), Array.from(engine.minOpsBatch(triples), Number)])
    assert.deepEqual(others, answers);
  const [forward, reverse, batch, single] = time(
    () => each(forwardBfs),
    () => each(reverseBfs),
    () => engine.minOpsBatch(triples),
    () => each(engine.minOps),
  );
  const peer = Math.min(forward, reverse);
  // Milliseconds for a thousand inputs are microseconds for one.
  figure("Mix: forward BFS, per input", forward, "µs");
  figure("Mix: reverse BFS, per input", reverse, "µs");
  figure("Mix: minOpsBatch, per input", batch, "µs");
  figure("Mix: minOps, per input", single, "µs");
  figure("Mix through minOpsBatch, against the faster peer", peer / batch, "×", ["at least", 550]);
  figure("Mix through minOps, against the faster peer", peer / single, "×", ["at least", 25]);
}

function benchSingleInputs(engine: Engine): void {
  const [bfs, exact] = time(widestBfs, () => engine.minOps(1, 1e6, 1));
  figure("Forward BFS on 1, 1000000, 1", bfs, "ms");
  figure("minOps on 1, 1000000, 1, against that BFS", bfs / exact, "×", ["at least", 50]);
  for (const [method, limit] of [
    ["minOps", 0.4],
    ["solve", 1.8],
  ] as const) {
    const [ratio, row] = hardest((input) => engine[method](...input));
    figure(`Hardest ${method} (${row.join(", ")})`, ratio, "× BFS", ["at most", limit]);
  }
  const near = (y: number): (() => unknown) => {
    const inputs = BigInt64Array.from({ length: 3000 }, (_, i) => BigInt(i % 3 === 1 ? y - 11 * i : 1));
    return () => engine.minOpsBatch(inputs);
  };
  const [larger, smaller] = time(near(1e7), near(1e6));
  figure("x = n = 1: y near 10^7 against y near 10^6, in batches", larger / smaller, "×", ["at most", 2]);
  const [lastPath, solve] = time(
    () => engine.path(1, "1e18", 1, 3_100_799),
    () => engine.solve(1, "1e18", 1),
  );
  figure("The last path of 1, 10^18, 1, against solve", lastPath / solve, "×", ["at most", 2]);
}

/** Times every candidate roughly, then the slowest few with care, against the widest BFS. */
function hardest(run: (row: BigRow) => unknown): [ratio: number, row: BigRow] {
  const once = (row: BigRow): number => {
    const started = performance.now();
    run(row);
    return performance.now() - started;
  };
  const rough = hardCandidates().map((row) => ({ row, ms: median([once(row), once(row), once(row)]) }));
  const finalists = rough.sort((a, b) => b.ms - a.ms).slice(0, 8);
  const [bfs, ...times] = time(
    widestBfs,
    ...finalists.map(
      ({ row }) =>
        () =>
          run(row),
    ),
  );
  const slowest = Math.max(...times);
  return [slowest / bfs, finalists[times.indexOf(slowest)].row];
}
