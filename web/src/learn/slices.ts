import type { Costs, Go, Problem, Slice, Traits } from "#kit";

const SLICE_WORK = 100_000;
const TASK_MS = 16;

export type Request = Omit<Slice, "work">;

export function requestFor({ id, weighted }: Traits, { x, y, n }: Problem, costs: Costs): Request {
  return { strategy: id, x, y, n, costs: weighted ? costs : undefined };
}

/** Widgets that share the engine take turns, so that only one search of each kind is unfinished. */
const turns: Record<"run" | "record", Promise<unknown>> = { run: Promise.resolve(), record: Promise.resolve() };

/**
 * Runs a search to its end without blocking the page, and returns what `done`
 * makes of it while it is still this caller's turn. Rejects once the signal has ended.
 */
export function inSlices<Method extends keyof typeof turns, T>(
  go: Go,
  method: Method,
  request: Request,
  signal: AbortSignal,
  done: (result: NonNullable<ReturnType<Go[Method]>["result"]>) => T,
  progress: (share: number) => void = () => {},
): Promise<T> {
  const turn = turns[method].then(async () => {
    for (;;) {
      // Also before the first slice, so that a drag of the scrubber never queues up.
      await new Promise((nextTask) => setTimeout(nextTask));
      signal.throwIfAborted();
      for (const until = performance.now() + TASK_MS; performance.now() < until; ) {
        const { work, budget, result } = go[method]({ ...request, work: SLICE_WORK });
        if (result) return done(result);
        progress(work / budget);
      }
    }
  });
  // With no value, so that the queue holds on to no widget.
  const over = (): void => {};
  turns[method] = turn.then(over, over);
  return turn;
}
