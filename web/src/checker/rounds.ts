import type { Round, TestCase } from "../engine/methods.ts";
import type { Runner, Trial } from "./model.ts";

/** Every device is taken to be within these paces, so a program far from a round's limit needs no measuring. */
const [FASTEST, SLOWEST] = [0.25, 30];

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
    return excess <= FASTEST || (excess <= SLOWEST && excess <= (await this.runner.pace()));
  }
}
