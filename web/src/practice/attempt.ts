import type { Call, Problem, Review } from "../engine/types.ts";
import { attempt, isRefusal, moveText, type Refusal } from "../kit.ts";

/** A learner's moves on one input, kept as the text that Go reads and judges. */
export class Attempt {
  review: Review;
  /** The learner asked for the comparison before reaching y. */
  closed = false;
  private moves: string[] = [];

  /** y must be reachable. */
  constructor(
    private readonly call: Call,
    private readonly problem: Problem,
  ) {
    this.review = this.judge([]);
  }

  get over(): boolean {
    return this.closed || this.review.ended;
  }

  add(move: string): Refusal | undefined {
    return this.over ? undefined : this.replace([...this.moves, move]);
  }

  undo(): void {
    this.replace(this.closed ? this.moves : this.moves.slice(0, -1));
  }

  restart(): void {
    this.replace([]);
  }

  paste(path: string): Refusal | undefined {
    const refused = this.replace([path]);
    if (refused) return refused;
    this.moves = this.review.steps.map((step) => moveText(step, this.problem.n, "en"));
    this.closed = true;
    return undefined;
  }

  private replace(moves: string[]): Refusal | undefined {
    const review = attempt(() => this.judge(moves));
    if (isRefusal(review)) return review;
    Object.assign(this, { moves, review, closed: false });
    return undefined;
  }

  private judge(moves: string[]): Review {
    return this.call("review", this.problem.x, this.problem.y, this.problem.n, ...moves);
  }
}
