import type { Go, Stage, TestCase } from "../../engine/methods.ts";
import type { Runner } from "./runner.ts";
import { type Batch, type Finding, failed, type Report, type Trial } from "./types.ts";

/** Of a call's limit, for cases that share an instance: a time-out there is only a reason to try the case alone. */
export const HASTY = 0.25;
/** A small input needs less than the whole limit, though a program may still fill a million cells for it. */
const SMALL = { y: 1000, leastMs: 3000, share: 0.5 };
const SHRINK_MS = 5000;
const LEAK_SEARCH_MS = 2000;
const MOST_TIME_OUTS = 3;

export type Passed = NonNullable<Report["passed"]>;

interface Options {
  /** What an earlier investigation of the same program got through. */
  passed?: Passed;
  /** Of each timed stage's time. */
  thoroughness?: number;
  /** Cases that must all pass before the plan starts. With them, a failure is not shrunk. */
  first?: TestCase[];
  progress?(share: number): void;
}

/** Runs the judge's plan on the runner's program, then confirms and shrinks what fails. It knows no language. */
export class Investigation {
  readonly passed: Passed;
  private readonly plan: Stage[];
  /** The best account so far, should time run out. */
  private failure?: Finding & { output?: string };
  private undecided?: Trial;
  private slowest?: Trial;
  private lastOutput = "";
  /** The core cases that have a result. */
  private readonly decided = new Set<string>();

  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly options: Options = {},
  ) {
    this.plan = go.plan();
    if (options.first) this.plan.unshift({ kind: "small", cases: options.first, millis: Infinity });
    this.passed = structuredClone(options.passed ?? {});
    for (const testCase of Object.values(this.passed).flat()) this.decided.add(String(testCase));
  }

  /** What is known, at any moment. */
  get report(): Omit<Report, "language"> {
    const core = this.plan.flatMap(({ cases, millis }) => (millis ? [] : cases));
    const complete = core.every((testCase) => this.decided.has(String(testCase)));
    if (this.failure) return { ...this.failure, complete };
    const { passed, slowest, lastOutput: output } = this;
    if (complete && !this.undecided) return { verdict: "pass", complete, passed, slowest, output };
    return { verdict: "undecided", obstacle: "time", ...this.undecided, complete: false, passed, slowest, output };
  }

  async run(): Promise<void> {
    const resumed = this.options.passed !== undefined;
    for (const [i, stage] of this.plan.entries()) {
      const progress = (share: number): void => this.options.progress?.((i + share) / this.plan.length);
      if (stage.millis && resumed) continue;
      const failure = stage.millis ? await this.sweep(stage, progress) : await this.core(stage, progress);
      if (!failure) continue;
      this.settle(failure);
      if (this.options.first) return;
      const wrong = failure.verdict === "slow" ? await this.wrongAnswerBeside(failure) : failure;
      if (wrong) await this.shrink(wrong);
      return;
    }
  }

  private settle(failure: Trial, earlier?: TestCase): void {
    const { testCase, loading, ...outcome } = failure;
    this.failure = {
      ...outcome,
      earlier,
      loading,
      testCase: loading ? undefined : testCase,
      output: this.runner.output,
    };
  }

  private note(trial: Trial, kind: Stage["kind"]): void {
    if (trial.verdict === "undecided") this.undecided ??= trial;
    if (trial.verdict !== "pass") return;
    this.decided.add(String(trial.testCase));
    this.passed[kind] ??= [];
    this.passed[kind].push(trial.testCase);
    if (trial.ms >= (this.slowest?.ms ?? 0)) this.slowest = trial;
  }

  /** Each case gets an instance of its own, as on the judge. */
  private async core({ kind, cases }: Stage, progress: (share: number) => void): Promise<Trial | undefined> {
    for (const [i, testCase] of cases.entries()) {
      if (this.decided.has(String(testCase))) continue;
      const trial = await this.alone(testCase);
      this.note(trial, kind);
      progress((i + 1) / cases.length);
      if (failed(trial)) return trial;
      // A module that is missing for one call is missing for all.
      if (trial.obstacle === "module") break;
    }
    return undefined;
  }

  /** Cases share an instance for as long as the stage lasts, which is quick and shows state that is left over. */
  private async sweep({ kind, cases, millis }: Stage, progress: (share: number) => void): Promise<Trial | undefined> {
    const allowed = millis * (this.options.thoroughness ?? 1);
    let spent = 0;
    for (let rest = cases; rest.length > 0 && spent < allowed && !this.undecided; ) {
      const onTrial = (trial: Trial): void => {
        this.note(trial, kind);
        progress(Math.min(1, (performance.now() - began) / allowed));
      };
      const began = performance.now();
      const trials = await this.runner.run(
        { cases: rest, millis: allowed - spent, fresh: this.failure !== undefined },
        { patience: HASTY, onTrial },
      );
      this.lastOutput ||= this.runner.output;
      const suspect = trials.at(-1);
      if (!suspect || !failed(suspect)) break;
      const confirmed = await this.alone(suspect.testCase);
      if (failed(confirmed)) return confirmed;
      this.note(confirmed, kind);
      // A time-out that does not repeat was the device's, and is blamed on nothing.
      if (suspect.verdict === "slow") break;
      if (!this.failure) await this.findLeak(suspect, trials.slice(0, -1));
      rest = rest.slice(trials.length);
      spent += performance.now() - began;
    }
    return undefined;
  }

  /** One call in a new instance, with all the time that it may have. */
  private async alone(testCase: TestCase, patience = this.patienceFor(testCase)): Promise<Trial> {
    const [trial] = await this.runner.run({ cases: [testCase] }, { patience });
    const timedOut = trial.verdict === "slow" && !trial.count;
    if (timedOut && (await this.runner.calibrate())) return this.alone(testCase, patience);
    return failed(trial) ? this.runner.explain(trial) : trial;
  }

  private patienceFor([, y]: TestCase): number {
    return y > SMALL.y ? 1 : Math.max(SMALL.share, SMALL.leastMs / this.runner.toolchain.patience);
  }

  /** The case passes alone. Only a failure that can be brought about again is blamed on an earlier call. */
  private async findLeak(suspect: Trial, before: Trial[]): Promise<void> {
    const history = before.map(({ testCase }) => testCase);
    const until = performance.now() + LEAK_SEARCH_MS;
    const [latest = suspect.testCase, ...others] = [...history].reverse();
    const repeats = async (cases: TestCase[]): Promise<boolean> => {
      const trials = await this.runner.run({ cases: [...cases, suspect.testCase] }, { patience: HASTY });
      const last = trials[cases.length];
      if (last?.verdict !== "wrong" && last?.verdict !== "crash") return false;
      this.settle({ ...(await this.runner.explain(last)), verdict: "wrong" }, cases.at(-1));
      return true;
    };
    for (const earlier of [latest, suspect.testCase, ...others]) {
      if (await repeats([earlier])) return;
      if (performance.now() > until) break;
    }
    if (!(await repeats(history))) this.settle(suspect);
  }

  /** A wrong answer outranks a time-out, so the spread of small cases gets its turn. */
  private async wrongAnswerBeside(slow: Trial): Promise<Trial | undefined> {
    if (slow.loading) return undefined;
    const spread = this.plan.find(({ millis }) => !millis)?.cases ?? [];
    const quick = this.slowest !== undefined && this.slowest.ms < (HASTY * this.runner.toolchain.patience) / 4;
    let timeOutsLeft = quick ? MOST_TIME_OUTS : 1;
    for (const testCase of spread) {
      if (this.decided.has(String(testCase)) || String(testCase) === String(slow.testCase)) continue;
      const [trial] = await this.runner.run(
        { cases: [testCase] },
        { patience: quick ? HASTY / 2 : 2 * this.patienceFor(testCase) },
      );
      if (trial.verdict === "wrong" || trial.verdict === "crash") return trial;
      if (trial.verdict !== "pass" && --timeOutsLeft === 0) break;
    }
    return undefined;
  }

  private async shrink(failure: Trial): Promise<void> {
    const until = performance.now() + SHRINK_MS;
    const firstFailure = async (cases: TestCase[], share = 1): Promise<Trial | undefined> => {
      const batch: Batch = { cases, millis: share * (until - performance.now()), fresh: true };
      const last = performance.now() < until ? (await this.runner.run(batch, { patience: HASTY })).at(-1) : undefined;
      return last?.verdict === "wrong" || last?.verdict === "crash" ? last : undefined;
    };
    const keep = async (trial: Trial): Promise<void> => {
      const explained = trial.addresses && !trial.line ? await this.runner.explain(trial) : trial;
      if (failed(explained)) this.settle(explained);
    };
    await keep(failure);
    // The small cases run in order, so the first of them to fail is the smallest of all.
    const [{ cases: small }] = this.plan;
    const position = small.findIndex((testCase) => String(testCase) === String(failure.testCase));
    const untried = small
      .slice(0, position < 0 ? undefined : position)
      .filter((testCase) => !this.decided.has(String(testCase)));
    const earliest = await firstFailure(untried, 0.5);
    if (earliest) return keep(earliest);
    if (position >= 0) return;
    let smallest = failure;
    for (
      let next: Trial | undefined = failure;
      next;
      next = await firstFailure(this.go.smaller({ testCase: next.testCase }))
    )
      smallest = next;
    await keep(smallest);
  }
}
