import type { Strategy } from "../../types/minops.js";
import type { Call, Problem, Replies } from "../engine/types.ts";
import { DEFAULT_BUDGET } from "../kit.ts";
import { STRATEGIES } from "./strategies.ts";

const SLICE_WORK = 200_000;
const TASK_MS = 16;

export type Request = (string | number)[];

export function requestFor(id: Strategy, { x, y, n }: Problem, costs: string[]): Request {
  return [id, x, y, n, ...(STRATEGIES[id].weighted ? costs : [1, 1, 1]), DEFAULT_BUDGET];
}

/** Go keeps one search of each kind, so widgets that share the engine take turns. */
const turns: Record<"run" | "record", Promise<unknown>> = { run: Promise.resolve(), record: Promise.resolve() };

/**
 * Runs a search to its end without blocking the page, then calls `done` while
 * it is still this caller's turn. Does neither once the signal has ended.
 */
export function inSlices<Method extends keyof typeof turns>(
  call: Call,
  method: Method,
  request: Request,
  signal: AbortSignal,
  done: (result: NonNullable<Replies[Method]["result"]>) => void,
  progress: (work: number) => void = () => {},
): Promise<void> {
  const turn = turns[method].then(async () => {
    for (let started = performance.now(); !signal.aborted; ) {
      const { work, result } = call(method, ...request, SLICE_WORK);
      if (result) return done(result);
      if (performance.now() - started < TASK_MS) continue;
      progress(work);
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
