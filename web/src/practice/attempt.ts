import type { Go, Move, Problem, Review } from "../engine/methods.ts";
import { isRefusal, orRefusal, problemOf, type Refusal } from "../kit.ts";

/** A learner's moves on one input, which Go judges. */
export class Attempt {
  review: Review;
  /** The learner asked for the comparison before reaching y. */
  closed = false;
  private moves: Move[] = [];

  /** y must be reachable. */
  constructor(
    private readonly go: Go,
    private readonly problem: Problem,
  ) {
    this.review = this.judge([]);
  }

  get over(): boolean {
    return this.closed || this.review.ended;
  }

  add(move: Move): Refusal | undefined {
    return this.over ? undefined : this.replace([...this.moves, move]);
  }

  undo(): void {
    this.replace(this.closed ? this.moves : this.moves.slice(0, -1));
  }

  restart(): void {
    this.replace([]);
  }

  paste(path: string): Refusal | undefined {
    const moves = orRefusal(() => this.go.readPath({ ...problemOf(this.problem), text: path }));
    const refused = isRefusal(moves) ? moves : this.replace(moves);
    if (refused) return refused;
    this.closed = true;
    return undefined;
  }

  private replace(moves: Move[]): Refusal | undefined {
    const review = orRefusal(() => this.judge(moves));
    if (isRefusal(review)) return review;
    Object.assign(this, { moves, review, closed: false });
    return undefined;
  }

  private judge(moves: Move[]): Review {
    return this.go.review({ ...problemOf(this.problem), moves });
  }
}
