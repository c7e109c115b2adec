import type { Go, Problem, Slice, Traits } from "../engine/methods.ts";
import type { Costs } from "./strategies.ts";

const SLICE_WORK = 200_000;
const TASK_MS = 16;

export type Request = Omit<Slice, "work">;

export function requestFor({ id, weighted }: Traits, { x, y, n }: Problem, costs: Costs): Request {
  return { strategy: id, x, y, n, costs: weighted ? costs : undefined };
}

/** Go keeps one search of each kind, so widgets that share the engine take turns. */
const turns: Record<"run" | "record", Promise<unknown>> = { run: Promise.resolve(), record: Promise.resolve() };

/**
 * Runs a search to its end without blocking the page, then calls `done` while
 * it is still this caller's turn. Does neither once the signal has ended.
 */
export function inSlices<Method extends keyof typeof turns>(
  go: Go,
  method: Method,
  request: Request,
  signal: AbortSignal,
  done: (result: NonNullable<ReturnType<Go[Method]>["result"]>) => void,
  progress: (share: number) => void = () => {},
): Promise<void> {
  const turn = turns[method].then(async () => {
    for (let started = performance.now(); !signal.aborted; ) {
      const { work, budget, result } = go[method]({ ...request, work: SLICE_WORK });
      if (result) return done(result);
      if (performance.now() - started < TASK_MS) continue;
      progress(work / budget);
      await nextTask();
      started = performance.now();
    }
  });
  turns[method] = turn.catch(() => {});
  return turn;
}

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
