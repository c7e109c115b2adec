// Finds the verdict: runs Go's plan on a program, then confirms and shrinks what fails.
// Every part is bounded in cases and none in time, so a slow device takes longer and reports the same input.

import type { Go, Stage, TestCase } from "../../engine/methods.ts";
import type { Failure, Passed, Report, Trial } from "../report/index.ts";
import { ifUnusable, isFailure, isOverAllocated, isWasteful, TINY_Y } from "../report/index.ts";
import type { Program, Runner } from "../run/runner.ts";
import { outgrownCase } from "./outgrowing.ts";
import { Rounds } from "./rounds.ts";

/** The share of a call's limit that is enough for a first look. A time-out within it is blamed on nothing. */
export const FIRST_LOOK = 0.25;
/** A small input needs less than the whole limit, though a program may still fill a million cells for it. */
const SMALL = { y: 1000, leastMs: 3000, limitShare: 0.5 };
/** The share of its time which shows that a call on a tiny input hangs in a new instance too. */
const SECOND_LOOK = 0.15;
/** Up to here, no sound search needs more than the usual limit in any runtime. */
const LARGE_Y = 100_000;
/** The earlier calls that are tried one by one, as the one that left state behind. */
const MOST_LEAK_SUSPECTS = 20;
/** For each kind of input, while a wrong answer is sought among time-outs. */
const MOST_TIME_OUTS = 2;
/** A device may pause for this long in any call, and among thousands of small inputs it usually does. */
const PAUSE_MS = 50;

/** A mutant meets all the probes, unless the first few are costly. Some of those have no path. */
const PROBING_ROUNDS = [
  { cases: 12, micros: 0 },
  { cases: Infinity, micros: 20_000 },
];

interface Options {
  /** What an earlier investigation of the same program got through. */
  passed?: Passed;
  /** The program is a mutant: it must pass Go's probes first, and a failure is not shrunk. */
  isMutant?: boolean;
  progress?(share: number): void;
}

const answersWrongly = (trial?: Trial): trial is Trial & { verdict: "wrong" | "crash" } =>
  trial?.verdict === "wrong" || trial?.verdict === "crash";

const isCore = ({ rounds }: Stage): boolean => rounds.length === 0;
/** A program that hangs on one input often hangs on all that have no path, or all with x = y. */
const kindOf = ([, , , answer]: TestCase): number => Math.sign(answer);
const tellingMs = ({ ms, testCase: [, y] }: Trial): number => (y <= SMALL.y && ms < PAUSE_MS ? 0 : ms);

export class Investigation {
  private readonly plan: Stage[];
  private readonly passed: Passed;
  /** The cases that it has passed, as text. */
  private readonly decided: Set<string>;
  /** Those that its miniature has passed, which shrinking leaves out. */
  private readonly spared = new Set<string>();
  private miniature?: Promise<Program>;
  private readonly timedOut: TestCase[] = [];
  private failure?: Trial & { earlier?: TestCase };
  private undecided?: Trial & { verdict: "undecided" };
  private slowest?: Trial;
  private output?: string;
  /** A call has failed among others but passed alone. So each now gets its own instance, and all its time. */
  private isWary = false;
  /** The runtime is far slower than the judge's at what this program does. */
  private hasMoreTime = false;
  /** The share of a call's limit that a tiny input gets. It is more where a table would take this runtime long. */
  private readonly tinyShare: number;

  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly program: Program,
    private readonly options: Options = {},
  ) {
    this.plan = go.plan();
    if (options.isMutant) this.plan.unshift({ kind: "small", cases: go.probes(), rounds: PROBING_ROUNDS });
    const least = SMALL.leastMs / runner.callLimitMs;
    this.tinyShare = least < SMALL.limitShare && program.mayFillTable ? SMALL.limitShare : least;
    this.passed = structuredClone(options.passed ?? {});
    this.decided = new Set(Object.values(this.passed).flat().map(String));
  }

  /** The best report at any moment, should time run out. */
  get report(): Report {
    const { failure, undecided, passed, slowest, output } = this;
    const complete = this.plan.filter(isCore).every(({ cases }) => this.untried(cases).length === 0);
    if (failure?.loading && failure.verdict !== "wrong") return { ...failure, testCase: undefined, complete };
    if (failure && isFailure(failure)) return { ...failure, complete: complete && !undecided };
    if (complete && !undecided) return { verdict: "pass", complete, passed, slowest, output };
    return { verdict: "undecided", obstacle: "time", ...undecided, complete: false, passed, slowest, output };
  }

  async run(): Promise<void> {
    const done = this.plan.findLastIndex((stage) => isCore(stage) && this.untried(stage.cases).length === 0);
    for (const [i, stage] of this.plan.entries()) {
      if (i <= done) continue;
      const progress = (share: number): void => this.options.progress?.((i + share) / this.plan.length);
      const failure =
        (stage.kind !== "small" && this.plan[i - 1].kind === "small" && (await this.outgrown())) ||
        (await (isCore(stage) ? this.core(stage, progress) : this.sweep(stage, progress)));
      // Each further call would fill the memory again.
      if (!failure && this.undecided?.obstacle === "arrays") return;
      if (!failure) continue;
      this.failure = failure;
      if (this.options.isMutant || isOverAllocated(failure)) return;
      const wrong = failure.verdict === "slow" ? await this.wrongAnswerBeside(failure) : failure;
      // Examined, a wrong answer may turn out to be the runtime's.
      if (wrong && (wrong === failure || isFailure(await this.program.examine(wrong)))) await this.shrink(wrong);
      return;
    }
  }

  private untried(cases: TestCase[]): TestCase[] {
    return cases.filter((testCase) => !this.decided.has(String(testCase)));
  }

  private note(trial: Trial, kind: Stage["kind"]): void {
    if (trial.verdict === "undecided") this.undecided ??= trial;
    if (trial.verdict !== "pass" || this.decided.has(String(trial.testCase))) return;
    this.decided.add(String(trial.testCase));
    this.passed[kind] ??= [];
    this.passed[kind].push(trial.testCase);
    if (!this.slowest || tellingMs(trial) >= tellingMs(this.slowest)) this.slowest = trial;
  }

  /** Before the first inputs on which a search that repeats itself would keep the learner waiting. */
  private async outgrown(): Promise<Trial | undefined> {
    const trial = this.undecided ? undefined : await outgrownCase(this.go, this.runner, this.program);
    return trial?.verdict === "crash" ? [await this.alone(trial.testCase)].find(isFailure) : trial;
  }

  /** Each case gets an instance of its own, as on the judge. */
  private async core({ kind, cases }: Stage, progress: (share: number) => void): Promise<Trial | undefined> {
    for (const testCase of this.untried(cases)) {
      const trial = await this.alone(testCase);
      this.note(trial, kind);
      progress((cases.indexOf(testCase) + 1) / cases.length);
      if (isFailure(trial)) return trial;
      // A module or a clock that is missing for one call is missing for all, and memory is not to be filled twice.
      if (trial.verdict === "undecided" && ["module", "clock", "arrays"].includes(trial.obstacle)) break;
    }
    return undefined;
  }

  /** The cases of a round share an instance, which is quick and shows state that is left over. */
  private async sweep(stage: Stage, progress: (share: number) => void): Promise<Trial | undefined> {
    const rounds = new Rounds(this.runner, stage.rounds);
    for await (let rest of rounds.of(stage.cases)) {
      while (rest.length > 0 && !this.undecided) {
        // A tiny input gets all its time at once, so that an endless loop is waited for only once.
        const isTiny = rest.every(([, y]) => y <= TINY_Y);
        const limitShare = isTiny ? this.tinyShare : this.isWary ? 1 : FIRST_LOOK;
        const batch = { cases: rest, limitShare, fresh: this.isWary };
        const trials = await this.program.run(batch, (trial) => {
          this.note(trial, stage.kind);
          rounds.count(trial);
          progress(rounds.calls / stage.cases.length);
        });
        const suspect = trials.at(-1);
        this.output ||= suspect?.output;
        if (suspect?.verdict === "undecided") this.note(suspect, stage.kind);
        if (!suspect || !isFailure(suspect)) break;
        const isFresh = trials.length === 1 || this.isWary;
        const confirmed = await (isTiny ? this.confirmTiny(suspect, isFresh) : this.alone(suspect.testCase));
        if (isFailure(confirmed)) return confirmed;
        this.note(confirmed, stage.kind);
        rounds.count(confirmed);
        // A time-out that does not repeat was the device's.
        if (suspect.verdict !== "slow") this.failure ??= await this.findLeak(suspect, rest.slice(0, trials.length - 1));
        this.isWary = true;
        rest = rest.slice(trials.length);
      }
    }
    return this.undecided || this.failure ? undefined : this.missedInMiniature(stage, rounds.reached);
  }

  /** A miniature meets the small cases that are too costly for the program. Only the program's own failure counts. */
  private async missedInMiniature({ cases, rounds }: Stage, reached: number): Promise<Trial | undefined> {
    const { miniature: source } = this.program;
    if (!source || reached >= cases.length || cases.some(([, y]) => y > SMALL.y)) return undefined;
    this.miniature ??= this.runner.compile(source, []);
    const pacing = new Rounds(this.runner, rounds);
    for await (const dealt of pacing.of(cases)) {
      const running = this.miniature.then((one) => one.run({ cases: dealt, limitShare: FIRST_LOOK }));
      for (const trial of await running.catch(ifUnusable(() => []))) {
        if (trial.verdict !== "pass") return [await this.alone(trial.testCase)].find(isFailure);
        pacing.count(trial);
        this.spared.add(String(trial.testCase));
      }
    }
    return undefined;
  }

  /** It has had all its time already. In a new instance it need not run again, and otherwise only for a moment. */
  private async confirmTiny(suspect: Trial & Failure, isFresh: boolean): Promise<Trial> {
    if (await this.earnsMoreTime(suspect)) return this.alone(suspect.testCase);
    if (isFresh) return this.program.examine(suspect);
    if (!isWasteful(suspect)) return this.alone(suspect.testCase);
    const [second] = await this.program.run({ cases: [suspect.testCase], limitShare: this.secondLook });
    return second.verdict === "pass" ? second : this.program.examine(second.verdict === "slow" ? suspect : second);
  }

  /** A time-out may be this runtime's on this device, unless the input is tiny and there is no table to fill. */
  private async earnsMoreTime(trial: Trial): Promise<boolean> {
    const hasWork = trial.testCase[1] > TINY_Y || this.tinyShare > SMALL.leastMs / this.runner.callLimitMs;
    if (trial.verdict !== "slow" || trial.count || !hasWork) return false;
    if (await this.runner.calibrate()) return true;
    if (trial.testCase[1] <= LARGE_Y || this.hasMoreTime) return false;
    this.hasMoreTime = await this.program.allowMore(trial.testCase, [this.go.repeating(), ...this.go.limits()]);
    return this.hasMoreTime;
  }

  /** It is far more than the calls so far have needed. */
  private get secondLook(): number {
    const needed = (this.slowest?.ms ?? 0) / this.runner.callLimitMs;
    return Math.min(this.tinyShare, Math.max(SECOND_LOOK * this.tinyShare, 10 * needed));
  }

  /** One call in a new instance, with all the time that it may have. */
  private async alone(testCase: TestCase): Promise<Trial> {
    const [trial] = await this.program.run({ cases: [testCase], limitShare: this.limitShareFor(testCase) });
    if (await this.earnsMoreTime(trial)) return this.alone(testCase);
    if (trial.verdict === "slow" && !trial.count && this.hasMoreTime && testCase[1] > LARGE_Y)
      return { ...trial, verdict: "undecided", obstacle: "speed" };
    return isFailure(trial) ? this.program.examine(trial) : trial;
  }

  private limitShareFor([, y]: TestCase): number {
    if (y <= TINY_Y) return this.tinyShare;
    return y > SMALL.y ? 1 : Math.max(SMALL.limitShare, SMALL.leastMs / this.runner.callLimitMs);
  }

  /** The case passes alone. Only a failure that can be brought about again is blamed on an earlier call. */
  private async findLeak(suspect: Trial, history: TestCase[]): Promise<Investigation["failure"]> {
    const failureAfter = async (cases: TestCase[]): Promise<Investigation["failure"]> => {
      const trials = await this.program.run({ cases: [...cases, suspect.testCase], limitShare: FIRST_LOOK });
      const last = trials[cases.length];
      return answersWrongly(last) ? { ...(await this.withLine(last)), earlier: cases.at(-1) } : undefined;
    };
    const [latest = suspect.testCase, ...others] = [...history].reverse();
    for (const earlier of [latest, suspect.testCase, ...others.slice(0, MOST_LEAK_SUSPECTS)]) {
      const failure = await failureAfter([earlier]);
      if (failure) return failure;
    }
    return (await failureAfter(history)) ?? suspect;
  }

  /** A wrong answer outranks a time-out, so the spread of small cases gets its turn. */
  private async wrongAnswerBeside(slow: Trial): Promise<Trial | undefined> {
    // With no call passed, the next one would only be another long wait.
    if (slow.loading || !this.slowest) return undefined;
    this.timedOut.push(slow.testCase);
    const spread = this.untried(this.plan.find(isCore)?.cases ?? []);
    const others = spread.filter((other) => kindOf(other) !== kindOf(slow.testCase));
    // Inputs with no path are much alike, and so are those with x = y.
    const alike = kindOf(slow.testCase) > 0 ? spread.filter((other) => !others.includes(other)) : [];
    return this.firstWrong([...others, ...alike], this.secondLook);
  }

  /** In new instances. It steps over a time-out, but gives up a kind of input that has had several. */
  private async firstWrong(
    cases: TestCase[],
    limitShare: number,
    onTrial?: (trial: Trial) => void,
  ): Promise<Trial | undefined> {
    const isWorthTrying = (testCase: TestCase): boolean => {
      const alike = this.timedOut.filter((other) => kindOf(other) === kindOf(testCase));
      return alike.length < MOST_TIME_OUTS && !alike.some((other) => String(other) === String(testCase));
    };
    for (let rest = this.untried(cases).filter(isWorthTrying); rest.length > 0; ) {
      const trials = await this.program.run({ cases: rest, limitShare, fresh: true }, (trial) => {
        if (trial.verdict === "pass") this.decided.add(String(trial.testCase));
        onTrial?.(trial);
      });
      const last = trials.at(-1);
      if (answersWrongly(last)) return last;
      if (!last || last.verdict === "pass") break;
      this.timedOut.push(last.testCase);
      rest = rest.slice(trials.length).filter(isWorthTrying);
    }
    return undefined;
  }

  private async shrink(failure: Trial): Promise<void> {
    this.failure = await this.withLine(failure);
    // The small cases run in order, so the first of them to fail is the smallest of all.
    const [{ cases: small }] = this.plan;
    const position = small.findIndex((testCase) => String(testCase) === String(failure.testCase));
    const rounds = new Rounds(this.runner, this.go.shrinking());
    let smallest: Trial | undefined;
    for await (const cases of rounds.of(position < 0 ? small : small.slice(0, position))) {
      const open = cases.filter((one) => !this.spared.has(String(one)));
      smallest = await this.firstWrong(open, FIRST_LOOK, (trial) => rounds.count(trial));
      if (smallest) break;
    }
    // Stacks differ in size, so an input that only just fills ours may pass on the judge.
    const fillsStack = failure.verdict === "crash" && failure.error === "recursion";
    smallest ??= fillsStack ? failure : await this.descend(failure, rounds.reached);
    if (smallest !== failure) this.failure = await this.withLine(smallest);
  }

  /** Moves to the first smaller case of its shape that fails, again and again. */
  private async descend(failure: Trial, mostCalls: number): Promise<Trial> {
    let [calls, cells] = [0, 0];
    let smallest = failure;
    for (let next: Trial | undefined = failure; next; ) {
      smallest = next;
      next = undefined;
      for (const testCase of this.untried(this.go.smaller({ testCase: smallest.testCase }))) {
        cells += testCase[1];
        if (++calls > mostCalls || cells > this.runner.shrinkingBudget) break;
        next = await this.firstWrong([testCase], FIRST_LOOK);
        if (next) break;
      }
    }
    return smallest;
  }

  private async withLine(trial: Trial): Promise<Trial> {
    const examined = trial.verdict === "crash" && !trial.line ? await this.program.examine(trial) : trial;
    return isFailure(examined) ? examined : trial;
  }
}
