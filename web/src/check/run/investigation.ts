import type { Go, Stage, TestCase } from "../../engine/methods.ts";
import { diagnose } from "./diagnosis.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Report, Trial } from "./types.ts";

/** From the start of a check. The rest of its 30 s is for confirming and explaining. */
const LAST_SWEEP_MS = 19_000;
const LAST_EXPLANATION_MS = 23_000;
const SHRINK_MS = 5000;
const PROBE_MS = 400;
const LEAK_SEARCH_MS = 2000;
/** The next larger case would only time out again. */
const LAST_GROWTH_MS = 600;
/** Fewer moves than this cannot be why a call was slow. */
const TELLING_MOVES = 5e8;

const failed = (trial: Trial): boolean => trial.verdict !== "pass";

/** Runs the judge's plan on one program, then confirms, shrinks and explains what fails. */
export class Investigation {
  /** The best account so far, should time run out. */
  report: Report;
  private readonly started = performance.now();
  private readonly passed: NonNullable<Report["passed"]> = {};
  private readonly history: TestCase[] = [];
  /** Small cases that time left untried. */
  private untried: TestCase[] = [];
  private slowest?: Trial;
  private leak?: Report;

  constructor(
    private readonly go: Go,
    private readonly sandbox: Sandbox,
    private readonly progress: (share: number) => void,
  ) {
    this.report = { verdict: "pass", passed: this.passed, cutShort: true };
  }

  private left(deadline: number): number {
    return this.started + deadline - performance.now();
  }

  /** The deadline for a piece of explaining that may take this long. */
  private allow(ms: number): number {
    return Math.min(LAST_EXPLANATION_MS, performance.now() - this.started + ms);
  }

  async run(): Promise<void> {
    const plan = this.go.plan();
    let cutShort = false;
    for (const [i, stage] of plan.entries()) {
      const { failure, rest } = await this.sweep(stage, (share) => this.progress((i + share) / plan.length));
      if (failure) return failure.verdict === "slow" ? this.explainSlow(failure) : this.explainWrong(failure, stage);
      if (stage.kind === "small") this.untried = this.untried.concat(rest);
      cutShort ||= stage.millis === 0 && rest.length > 0;
    }
    this.report = this.leak ?? {
      verdict: "pass",
      passed: this.passed,
      slowest: this.slowest,
      cutShort,
      output: this.sandbox.output,
    };
  }

  private async sweep(stage: Stage, progress: (share: number) => void): Promise<{ failure?: Trial; rest: TestCase[] }> {
    const began = performance.now() - this.started;
    const deadline = Math.min(LAST_SWEEP_MS, began + (stage.millis || Infinity));
    let done = 0;
    const onTrial = (trial: Trial): void => {
      if (failed(trial)) return;
      this.history.push(trial.testCase);
      this.passed[stage.kind] = (this.passed[stage.kind] ?? 0) + 1;
      if (trial.ms >= (this.slowest?.ms ?? 0)) this.slowest = trial;
      progress(Math.max(++done / stage.cases.length, 1 - this.left(deadline) / (deadline - began)));
    };
    let rest = stage.cases;
    while (rest.length > 0 && this.left(deadline) > 0) {
      const trials = await this.sandbox.run(
        { cases: rest, millis: this.left(deadline), fresh: this.leak !== undefined },
        onTrial,
      );
      rest = rest.slice(trials.length);
      const suspect = trials.find(failed);
      if (!suspect) break;
      const confirmed = await this.alone([suspect.testCase]);
      if (failed(confirmed)) return { failure: confirmed, rest };
      this.leak ??= await this.findLeak(suspect);
      this.report = this.leak ?? this.report;
      this.sandbox.reset();
    }
    return { rest };
  }

  /** The last of these calls, made in a fresh instance. */
  private async alone(cases: TestCase[]): Promise<Trial> {
    this.sandbox.reset();
    return (await this.sandbox.run({ cases, millis: Infinity })).at(-1) as Trial;
  }

  /** The case passes alone, so an earlier call is to blame: look for one that suffices. */
  private async findLeak(suspect: Trial): Promise<Report | undefined> {
    const deadline = this.allow(LEAK_SEARCH_MS);
    const latestFirst = [...this.history].reverse();
    for (const earlier of [...latestFirst.slice(0, 1), suspect.testCase, ...latestFirst.slice(1)]) {
      if (this.left(deadline) <= 0) break;
      const second = await this.alone([earlier, suspect.testCase]);
      if (failed(second)) return { ...second, verdict: "wrong", earlier };
    }
    // A slow call that never repeats was the machine's hiccup, or our own sweep's garbage.
    return suspect.verdict === "slow"
      ? undefined
      : { ...suspect, verdict: "wrong", earlier: latestFirst[0] ?? suspect.testCase };
  }

  private async explainWrong(failure: Trial, stage: Stage): Promise<void> {
    this.report = { ...failure, output: this.sandbox.output };
    // Small cases run in order, so the first to fail is the smallest.
    const smallest = stage.kind === "small" ? failure : await this.shrink(failure);
    const confirmed = smallest === failure ? failure : await this.alone([smallest.testCase]);
    if (confirmed.verdict === smallest.verdict && confirmed !== failure)
      this.report = { ...confirmed, output: this.sandbox.output };
    if (this.left(LAST_EXPLANATION_MS) <= 0) return;
    const probes = await this.sandbox.run({
      cases: this.go.probes(),
      millis: PROBE_MS,
      fresh: true,
      keepGoing: true,
    });
    this.report.mistake = diagnose(this.go, [...probes, failure, smallest], false);
  }

  private async shrink(failure: Trial): Promise<Trial> {
    const y = failure.testCase[1];
    const deadline = this.allow(SHRINK_MS);
    const firstFailure = async (cases: TestCase[], share = 1): Promise<Trial | undefined> => {
      if (cases.length === 0 || this.left(deadline) <= 0) return undefined;
      const trials = await this.sandbox.run({ cases, millis: share * this.left(deadline), fresh: true });
      return trials.find((trial) => trial.verdict === "wrong" || trial.verdict === "crash");
    };
    const small = await firstFailure(
      this.untried.filter((testCase) => testCase[1] < y),
      0.5,
    );
    if (small) return small;
    for (let smallest = failure; ; ) {
      const smaller = await firstFailure(this.go.smaller({ testCase: smallest.testCase }));
      if (!smaller) return smallest;
      smallest = smaller;
    }
  }

  private async explainSlow(failure: Trial): Promise<void> {
    const shifts = (failure.moved ?? 0) > TELLING_MOVES;
    const growth: Trial[] = [];
    this.report = { ...failure, growth, mistake: diagnose(this.go, [failure], shifts), output: this.sandbox.output };
    for (const testCase of this.go.growth({ testCase: failure.testCase })) {
      if (this.left(LAST_EXPLANATION_MS) <= 0 || (growth.at(-1)?.ms ?? 0) > LAST_GROWTH_MS) break;
      growth.push(...(await this.sandbox.run({ cases: [testCase], millis: 0, fresh: true })));
    }
  }
}
