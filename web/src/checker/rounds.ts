import type { Round, TestCase } from "../engine/methods.ts";
import type { Runner, Trial } from "./model.ts";

/** No device is taken to be slower than this, so a costlier program needs no measuring. */
const SLOWEST_PACE = 30;

/** Deals out a stage's cases, round by round, for as long as the program's calls are cheap enough. */
export class Rounds {
  calls = 0;
  /** The cases of the last round that was allowed. */
  reached = 0;
  private ms = 0;

  constructor(
    private readonly runner: Runner,
    private readonly rounds: Round[],
  ) {}

  count({ ms, loadMs = 0 }: Trial): void {
    this.calls++;
    this.ms += ms + loadMs;
  }

  async *of(cases: TestCase[]): AsyncGenerator<TestCase[]> {
    for (const round of this.rounds) {
      if (!(await this.allows(round))) return;
      const dealt = cases.slice(this.reached, round.cases);
      this.reached = round.cases;
      yield dealt;
      if (this.reached >= cases.length) return;
    }
  }

  private async allows({ micros }: Round): Promise<boolean> {
    if (this.calls === 0) return true;
    const excess = (1000 * this.ms) / this.calls / micros;
    return excess <= 1 || (excess <= SLOWEST_PACE && excess <= (await this.runner.pace()));
  }
}
