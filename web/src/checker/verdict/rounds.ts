import type { Round, TestCase } from "../../engine/methods.ts";
import type { Trial } from "../report/index.ts";
import type { Runner } from "../run/runner.ts";

/** Every device is taken to be within these paces, so a program far from a limit needs no measuring. */
const [FASTEST, SLOWEST] = [0.25, 30];

/** Whether that time here is at most `mostMs` on the machine of docs/measurements.md. */
export async function isWithin(runner: Runner, ms: number, mostMs: number): Promise<boolean> {
  const excess = ms / mostMs;
  return excess <= FASTEST || (excess <= SLOWEST && excess <= (await runner.pace()));
}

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
      if (this.calls > 0 && !(await isWithin(this.runner, this.ms / this.calls, round.micros / 1000))) return;
      const dealt = cases.slice(this.reached, round.cases);
      this.reached = round.cases;
      yield dealt;
      if (this.reached >= cases.length) return;
    }
  }
}
