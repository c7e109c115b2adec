// A worker that solves one fixed input each time it is asked, with an ordinary BFS.

import { answerPage } from "./port.ts";

function reference(x: number, y: number, n: number): number {
  const seen = new Uint8Array(y + 1);
  const queue = [[x, 0]];
  for (const [value, count] of queue) {
    if (value === y) return count;
    for (const next of [value + n, value * 2, value * 3]) {
      if (next > y || seen[next]) continue;
      seen[next] = 1;
      queue.push([next, count + 1]);
    }
  }
  return -1;
}

/** The page takes a long silence for the end of this worker's process. */
const LONGEST_REST_MS = 1000;

// After the lap it rests for that many times as long. It answers how many laps would have fitted into both.
answerPage<number, number>((send) => (rests) => {
  const started = performance.now();
  // Many small runs stay in the cache, so that a program which thrashes memory does not slow its own clock.
  for (let run = 0; run < 100; run++) reference(1, 10_000, 1);
  const lapMs = Math.max(1, performance.now() - started);
  const restMs = Math.min(rests * lapMs, LONGEST_REST_MS);
  setTimeout(() => send(1 + restMs / lapMs), restMs);
});
