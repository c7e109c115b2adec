import { attempt, isRefusal } from "../engine/errors.ts";
import type { Call, Problem, Solved } from "../engine/types.ts";

/** Solves once for each distinct input and path, however often the element renders. */
export class Answer {
  solved?: Solved;
  /** The path setting names no path, so path 0 stands in. */
  pathRefused = false;
  private key = "";

  /** Returns true when there is a new result. */
  update(call: Call, problem: Problem | undefined, path: string | null): boolean {
    const key = JSON.stringify([problem, path]);
    if (key === this.key) return false;
    this.key = key;
    this.solved = undefined;
    if (!problem) return false;
    const { x, y, n } = problem;
    const chosen = path ? attempt(() => call("solve", x, y, n, path)) : undefined;
    this.solved = chosen && !isRefusal(chosen) ? chosen : call("solve", x, y, n);
    this.pathRefused = isRefusal(chosen) && !this.solved.reason;
    return true;
  }
}
