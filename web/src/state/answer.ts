import { isRefusal, orRefusal } from "../engine/errors.ts";
import type { Go, Problem, Solved } from "../engine/methods.ts";

/** Solves once for each distinct input and path, however often the element renders. */
export class Answer {
  solved?: Solved;
  /** The path setting names no path, so path 0 stands in. */
  pathRefused = false;
  private key = "";

  /** Returns true when there is a new result. */
  update(go: Go, problem: Problem | undefined, path: string | null): boolean {
    const key = JSON.stringify([problem, path]);
    if (key === this.key) return false;
    this.key = key;
    this.solved = undefined;
    if (!problem) return false;
    const chosen = path ? orRefusal(() => go.solve({ ...problem, i: path })) : undefined;
    this.solved = chosen && !isRefusal(chosen) ? chosen : go.solve(problem);
    this.pathRefused = isRefusal(chosen) && !this.solved.reason;
    return true;
  }
}
