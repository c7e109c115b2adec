// Finds the verdict: runs Go's plan on a program, then confirms and shrinks what fails.

import type { Go, Stage, TestCase } from "../engine/methods.ts";
import { isFailure, type Passed, type Program, type Report, type Runner, type Trial } from "./model.ts";

/** The share of a call's limit that is enough for a first look. A time-out within it is blamed on nothing. */
export const FIRST_LOOK = 0.25;
/** A small input needs less than the whole limit, though a program may still fill a million cells for it. */
const SMALL = { y: 1000, leastMs: 3000, limitShare: 0.5 };
const SHRINK_MS = 5000;
const LEAK_SEARCH_MS = 2000;
const MOST_TIME_OUTS = 3;
/** A repair has passed the probes by then, so it gets this share of each timed stage. */
const REPAIR_STAGE_SHARE = 0.3;

interface Options {
  /** What an earlier investigation of the same program got through. */
  passed?: Passed;
  /** The program is a repair: it must pass Go's probes first, and a failure is not shrunk. */
  isRepair?: boolean;
  progress?(share: number): void;
}

const answersWrongly = (trial?: Trial): trial is Trial & { verdict: "wrong" | "crash" } =>
  trial?.verdict === "wrong" || trial?.verdict === "crash";

export class Investigation {
  private readonly plan: Stage[];
  private readonly passed: Passed;
  /** The cases that it has passed, as text. */
  private readonly decided: Set<string>;
  private failure?: Trial & { earlier?: TestCase };
  private undecided?: Trial & { verdict: "undecided" };
  private slowest?: Trial;
  private output?: string;

  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly program: Program,
    private readonly options: Options = {},
  ) {
    this.plan = go.plan();
    if (options.isRepair) this.plan.unshift({ kind: "small", cases: go.probes(), millis: Infinity });
    this.passed = structuredClone(options.passed ?? {});
    this.decided = new Set(Object.values(this.passed).flat().map(String));
  }

  /** The best account at any moment, should time run out. */
  get report(): Report {
    const { failure, undecided, passed, slowest, output } = this;
    const complete = this.plan.every(({ cases, millis }) => millis || this.untried(cases).length === 0);
    if (failure?.loading && failure.verdict !== "wrong") return { ...failure, testCase: undefined, complete };
    if (failure && isFailure(failure)) return { ...failure, complete };
    if (complete && !undecided) return { verdict: "pass", complete, passed, slowest, output };
    return { verdict: "undecided", obstacle: "time", ...undecided, complete: false, passed, slowest, output };
  }

  async run(): Promise<void> {
    for (const [i, stage] of this.plan.entries()) {
      const progress = (share: number): void => this.options.progress?.((i + share) / this.plan.length);
      if (stage.millis && this.options.passed) continue;
      const failure = stage.millis ? await this.sweep(stage, progress) : await this.core(stage, progress);
      if (!failure) continue;
      this.failure = failure;
      if (this.options.isRepair) return;
      const wrong = failure.verdict === "slow" ? await this.wrongAnswerBeside(failure) : failure;
      if (wrong) await this.shrink(wrong);
      return;
    }
  }

  private untried(cases: TestCase[]): TestCase[] {
    return cases.filter((testCase) => !this.decided.has(String(testCase)));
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
    for (const testCase of this.untried(cases)) {
      const trial = await this.alone(testCase);
      this.note(trial, kind);
      progress((cases.indexOf(testCase) + 1) / cases.length);
      if (isFailure(trial)) return trial;
      // A module that is missing for one call is missing for all.
      if (trial.verdict === "undecided" && trial.obstacle === "module") break;
    }
    return undefined;
  }

  /** Cases share an instance for as long as the stage lasts, which is quick and shows state that is left over. */
  private async sweep({ kind, cases, millis }: Stage, progress: (share: number) => void): Promise<Trial | undefined> {
    const allowed = this.options.isRepair ? millis * REPAIR_STAGE_SHARE : millis;
    const began = this.runner.now();
    const spent = (): number => this.runner.now() - began;
    for (let rest = cases; rest.length > 0 && spent() < allowed && !this.undecided; ) {
      const batch = { cases: rest, limitShare: FIRST_LOOK, millis: allowed - spent(), fresh: !!this.failure };
      const trials = await this.program.run(batch, (trial) => {
        this.note(trial, kind);
        progress(Math.min(1, spent() / allowed));
      });
      const suspect = trials.at(-1);
      this.output ||= suspect?.output;
      if (!suspect || !isFailure(suspect)) break;
      const confirmed = await this.alone(suspect.testCase);
      if (isFailure(confirmed)) return confirmed;
      this.note(confirmed, kind);
      // A time-out that does not repeat was the device's.
      if (suspect.verdict === "slow") break;
      this.failure ??= await this.findLeak(suspect, rest.slice(0, trials.length - 1));
      rest = rest.slice(trials.length);
    }
    return undefined;
  }

  /** One call in a new instance, with all the time that it may have. */
  private async alone(testCase: TestCase): Promise<Trial> {
    const [trial] = await this.program.run({ cases: [testCase], limitShare: this.limitShareFor(testCase) });
    if (trial.verdict === "slow" && !trial.count && (await this.runner.calibrate())) return this.alone(testCase);
    return isFailure(trial) ? this.program.examine(trial) : trial;
  }

  private limitShareFor([, y]: TestCase): number {
    return y > SMALL.y ? 1 : Math.max(SMALL.limitShare, SMALL.leastMs / this.runner.callLimitMs);
  }

  /** The case passes alone. Only a failure that can be brought about again is blamed on an earlier call. */
  private async findLeak(suspect: Trial, history: TestCase[]): Promise<Investigation["failure"]> {
    const until = this.runner.now() + LEAK_SEARCH_MS;
    const failureAfter = async (cases: TestCase[]): Promise<Investigation["failure"]> => {
      const trials = await this.program.run({ cases: [...cases, suspect.testCase], limitShare: FIRST_LOOK });
      const last = trials[cases.length];
      return answersWrongly(last) ? { ...(await this.withLine(last)), earlier: cases.at(-1) } : undefined;
    };
    const [latest = suspect.testCase, ...others] = [...history].reverse();
    for (const earlier of [latest, suspect.testCase, ...others]) {
      const failure = await failureAfter([earlier]);
      if (failure) return failure;
      if (this.runner.now() > until) break;
    }
    return (await failureAfter(history)) ?? suspect;
  }

  /** A wrong answer outranks a time-out, so the spread of small cases gets its turn. */
  private async wrongAnswerBeside(slow: Trial): Promise<Trial | undefined> {
    if (slow.loading) return undefined;
    const spread = this.plan.find(({ millis }) => !millis)?.cases ?? [];
    const quick = this.slowest !== undefined && this.slowest.ms < (FIRST_LOOK * this.runner.callLimitMs) / 4;
    let timeOutsLeft = quick ? MOST_TIME_OUTS : 1;
    for (const testCase of this.untried(spread).filter((other) => String(other) !== String(slow.testCase))) {
      const limitShare = quick ? FIRST_LOOK / 2 : 2 * this.limitShareFor(testCase);
      const [trial] = await this.program.run({ cases: [testCase], limitShare });
      if (trial.verdict === "wrong" || trial.verdict === "crash") return trial;
      if (trial.verdict !== "pass" && --timeOutsLeft === 0) break;
    }
    return undefined;
  }

  private async shrink(failure: Trial): Promise<void> {
    const until = this.runner.now() + SHRINK_MS;
    const firstFailure = async (cases: TestCase[], shareOfTimeLeft = 1): Promise<Trial | undefined> => {
      const millis = shareOfTimeLeft * (until - this.runner.now());
      const trials = millis > 0 ? await this.program.run({ cases, limitShare: FIRST_LOOK, millis, fresh: true }) : [];
      return trials.find(answersWrongly);
    };
    const smallerThan = ({ testCase }: Trial): TestCase[] => this.go.smaller({ testCase });
    this.failure = await this.withLine(failure);
    // The small cases run in order, so the first of them to fail is the smallest of all.
    const [{ cases: small }] = this.plan;
    const position = small.findIndex((testCase) => String(testCase) === String(failure.testCase));
    let smallest = await firstFailure(this.untried(position < 0 ? small : small.slice(0, position)), 0.5);
    if (!smallest && position < 0) {
      for (let next: Trial | undefined = failure; next; next = await firstFailure(smallerThan(next))) smallest = next;
    }
    if (smallest) this.failure = await this.withLine(smallest);
  }

  private async withLine(trial: Trial): Promise<Trial> {
    const examined = trial.verdict === "crash" && !trial.line ? await this.program.examine(trial) : trial;
    return isFailure(examined) ? examined : trial;
  }
}
