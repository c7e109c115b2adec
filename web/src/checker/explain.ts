// Finds the cause and the fix. It gathers evidence about a failure, and Go says what the evidence shows.

import type { Evidence, Go, Limit, TestCase } from "../engine/methods.ts";
import { formOf, lineOfCause, repairsFor } from "./causes/index.ts";
import { evidenceOf, observationOf } from "./evidence.ts";
import { FIRST_LOOK, Investigation } from "./investigate.ts";
import type { Code } from "./languages/language.ts";
import { type Guess, LAST_RESORT, Sieve, type Sifted, type Suspects } from "./mend/sift.ts";
import type { Count, Explanation, Failure, Program, Runner, Trial } from "./model.ts";
import { complaintOf, isFailure, isWasteful, Unusable } from "./model.ts";
import { Syntax } from "./syntax/tree.ts";
import { observeFailure, observeWaste } from "./trace/observe.ts";
import { Tracer } from "./trace/tracer.ts";

/** The next larger case would only time out again. */
const LAST_GROWTH_MS = 600;
/** Counting slows a program down. */
const COUNTING_LIMIT_SHARE = 1.5;
/** Repairs that mend the failure but not the program, and get a second edit. */
const MOST_PARTIAL_REPAIRS = 2;
/** General edits that pass the small cases and get a complete check. The rest are likely to fail as they did. */
const MOST_CHECKED_EDITS = 4;
/** An edit that leaves more of the failures than this is no step forward, unless a cause stands behind it. */
const MOST_LEFT = 0.7;

/** A program that fails: the learner's, or a repair of it. */
export interface Faulty {
  code: Code;
  program: Program;
  failure: Failure;
}

interface Gathered {
  evidence: Evidence;
  count?: Count;
  /** Values that were already coming up again and again when `count` reached its limit. */
  repeats?: Count;
}

interface Fix extends Guess {
  /** The evidence on which it was tried. */
  gathered: Gathered;
}

export class Explainer {
  /** `publish` gets each part of the explanation as it is found. */
  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly publish: (found: Explanation) => void,
  ) {}

  async explain(faulty: Faulty): Promise<void> {
    const { code, program, failure } = faulty;
    this.name(faulty, { evidence: evidenceOf(code, failure) });
    const suspects = await this.observe(faulty);
    const gathered = await this.gather(faulty);
    // Of two habits, the one to name is the one whose repair is enough.
    if (!gathered.repeats) this.name(faulty, gathered);
    if (failure.verdict === "slow") await this.timeSmallerCases(program, failure.testCase);
    const fix = await this.repair(faulty, gathered, suspects, true);
    if (fix?.cause === "cap" && !(await this.stopsAtLimit(faulty))) gathered.evidence.ruledOut.push(fix.cause);
    if (fix || gathered.repeats) this.name(faulty, fix?.gathered ?? gathered, fix);
    if (fix) return this.publish({ fix: fix.source, fixLine: fix.line, step: undefined });
    const { narrowness } = this.go.explain(gathered.evidence);
    if (narrowness) this.publish({ narrowness });
  }

  /** A program that cannot be traced still gets its cause and its fix. */
  private async observe({ code, failure }: Faulty): Promise<Suspects> {
    try {
      const tracer = await Tracer.open(this.go, this.runner, code);
      const seen = await (isWasteful(failure)
        ? observeWaste(this.go, tracer, failure)
        : observeFailure(tracer, failure));
      this.publish(seen);
      const { account, waste } = seen;
      const test =
        account?.code === "missed-move" && account.obstacle?.kind !== "range" ? account.obstacle?.test : undefined;
      const lines = [account?.line, test?.line, waste?.line, complaintOf(failure).line];
      return { tracer, lines: lines.filter((line) => line !== undefined) };
    } catch (error) {
      if ((error as Error).name === "AbortError") throw error;
      if (!(error instanceof Unusable)) console.error(error);
      return { lines: [] };
    }
  }

  private name({ code, failure }: Faulty, { evidence, count, repeats }: Gathered, fix?: Fix): void {
    const { cause } = this.go.explain({ ...evidence, repeats: !!repeats, repaired: fix?.cause ?? "" });
    if (!cause) return;
    const counted = [count, repeats].find((one) => one?.habit === cause.id);
    const seenAt = failure.earlier ? undefined : (counted?.line ?? complaintOf(failure).line);
    const [form, place] = [formOf(cause.id, code), lineOfCause(cause.id, code)];
    // A form's advice is about its own place. A visited set has none until it is added.
    const mended = fix?.cause === "no-visited" ? undefined : fix?.line;
    this.publish({ cause: { ...cause, line: (form && place) || (mended ?? seenAt ?? place), count: counted, form } });
  }

  /** Taking out a bad shortcut looks like taking out a limit. But past a limit, every input fails. */
  private async stopsAtLimit({ program, failure }: Faulty): Promise<boolean> {
    const failsAll = async (cases: TestCase[]): Promise<boolean> => {
      for (const testCase of cases) {
        const [trial] = await program.run({ cases: [testCase] });
        if (!isFailure(trial)) return false;
      }
      return cases.length > 0;
    };
    for (const cases of this.go.beyond({ testCase: failure.testCase })) if (await failsAll(cases)) return true;
    return false;
  }

  private async gather({ code, program, failure }: Faulty): Promise<Gathered> {
    const count = await this.countWaste(code, failure);
    const evidence = evidenceOf(code, failure, count);
    if (count) return { evidence, count, repeats: await this.countRepeats(code, failure, count) };
    if (failure.verdict === "slow" || this.go.explain(evidence).cause) return { evidence };
    const cases = this.go.probes();
    const trials = await program.run({ cases, fresh: true, keepGoing: true });
    const answered = trials.filter(({ verdict }) => verdict !== "slow" && verdict !== "undecided");
    const probed = answered.length === cases.length ? answered.map(observationOf) : [];
    return { evidence: { ...evidence, probed } };
  }

  /** Runs a program that ran out of time or memory again, with a counter on every line that could be to blame. */
  private async countWaste(code: Code, failure: Failure): Promise<Count | undefined> {
    if (failure.verdict === "slow" && failure.count) return failure.count;
    return isWasteful(failure) ? this.firstCount(code, failure, this.go.limits()) : undefined;
  }

  private async countRepeats(code: Code, failure: Failure, { habit }: Count): Promise<Count | undefined> {
    const repeating = this.go.repeating();
    if (habit === repeating.habit) return undefined;
    const limits = [repeating, ...this.go.limits().filter((limit) => limit.habit === habit)];
    const first = await this.firstCount(code, failure, limits);
    return first?.habit === repeating.habit ? first : undefined;
  }

  /** Of the line that is the first to reach its limit. */
  private async firstCount({ source }: Code, { testCase }: Failure, limits: Limit[]): Promise<Count | undefined> {
    const counting = await this.runner.compile(source, limits);
    const [trial] = await counting.run({ cases: [testCase], limitShare: COUNTING_LIMIT_SHARE });
    return trial.verdict === "slow" ? trial.count : undefined;
  }

  private async timeSmallerCases(program: Program, failing: TestCase): Promise<void> {
    const growth: Trial[] = [];
    for (const testCase of this.go.growth({ testCase: failing })) {
      const [trial] = await program.run({ cases: [testCase], limitShare: FIRST_LOOK });
      if (trial.verdict !== "pass") break;
      growth.push(trial);
      this.publish({ growth: [...growth] });
      if (trial.ms > LAST_GROWTH_MS) break;
    }
  }

  /** If it `mayPair`, an edit that leaves a fault gets a second one, and is offered as a step meanwhile. */
  private async repair(
    faulty: Faulty,
    gathered: Gathered,
    suspects: Suspects,
    mayPair: boolean,
  ): Promise<Fix | undefined> {
    const { code, failure } = faulty;
    const hopeful: Sifted[] = [];
    const partial: [Sifted, Faulty][] = [];
    let checked = 0;
    for await (const batch of this.guessesFor(faulty, gathered, suspects)) {
      hopeful.push(...batch.filter(({ left, cause }) => left > 0 && (left <= MOST_LEFT || cause)));
      for (const guess of batch.filter(({ left }) => left === 0)) {
        if (!guess.cause && ++checked > MOST_CHECKED_EDITS) break;
        const result = await this.tryOut(new Syntax(code.language, guess.source), failure);
        if (result === "passes") return { ...guess, gathered };
        if (result === "no better") continue;
        partial.push([guess, result]);
        // Another edit of the same fault would be as slow.
        if (isWasteful(result.failure) && result.failure.testCase[1] > failure.testCase[1]) checked = Infinity;
      }
      if (checked > MOST_CHECKED_EDITS) break;
    }
    if (!mayPair) return undefined;
    hopeful.sort((a, b) => Number(b.isProgress) - Number(a.isProgress) || a.left - b.left || a.size - b.size);
    const firsts = [...partial, ...hopeful.map((guess): [Sifted, undefined] => [guess, undefined])];
    let isOffered = false;
    for (const [first, known] of firsts.slice(0, MOST_PARTIAL_REPAIRS)) {
      const result =
        known ?? (await this.tryOut(new Syntax(code.language, first.source), first.isProgress ? failure : undefined));
      if (result === "passes") return { ...first, gathered };
      if (result === "no better") continue;
      if (first.isProgress && !isOffered && String(result.failure.testCase) !== String(failure.testCase)) {
        isOffered = true;
        gathered.evidence.mended = first.cause ?? "";
        if (first.cause === "same-value") this.name(faulty, gathered);
        this.publish({ step: { source: first.source, line: first.line, stillFails: result.failure } });
      }
      const fix = await this.repairRest(faulty, gathered, { ...first, gathered }, result, suspects);
      if (fix) return fix;
    }
    return undefined;
  }

  private async repairRest(
    faulty: Faulty,
    { count }: Gathered,
    first: Fix,
    stillFaulty: Faulty,
    { tracer }: Suspects,
  ): Promise<Fix | undefined> {
    const rest = await this.gather(stillFaulty);
    const suspects = { tracer, lines: [] };
    const isAnotherHabit = count && rest.count && rest.count.habit !== count.habit;
    const enough = isAnotherHabit && (await this.repair(faulty, rest, suspects, false));
    if (enough) return enough;
    // A search with no visited set may be slowed by its queue as well.
    const second = await this.repair(
      stillFaulty,
      rest,
      suspects,
      isWasteful(stillFaulty.failure) && !isWasteful(faulty.failure),
    );
    return second && second.source !== faulty.code.source ? { ...first, source: second.source } : undefined;
  }

  /** The repairs of the causes that Go suggests, and then general edits, unless a cause says that none will do. */
  private async *guessesFor(
    { code, failure }: Faulty,
    { evidence, count, repeats }: Gathered,
    suspects: Suspects,
  ): AsyncGenerator<Sifted[]> {
    const { repairs: causes, cause } = this.go.explain(evidence);
    const ids = [...causes, ...(repeats ? [repeats.habit] : [])];
    // A program that marks values already is likelier to mark the wrong ones than to need a second set.
    const marks = code.calls("add", "insert").length > 0 || /\]\s*=\s*(true|1)\b/i.test(code.source);
    const sizeOf = (id: string): number => (id === "no-visited" && marks ? LAST_RESORT : 1);
    const all = ids.flatMap((id) =>
      repairsFor(id, code, failure, count).map((one) => ({ ...one, cause: id, size: sizeOf(id) })),
    );
    const repairs = all.filter(
      ({ source }, i) => source !== code.source && all.findIndex((one) => one.source === source) === i,
    );
    const isHabit = count && count.habit !== "no-visited" && cause;
    if (failure.earlier || isHabit) return yield repairs.map((guess) => ({ ...guess, left: 0, isProgress: true }));
    yield* new Sieve(this.go, this.runner, code, failure).sift(repairs, suspects, cause?.id !== "recursion");
  }

  /** The known failure goes first, since most repairs end there. One that gets past it may fail elsewhere. */
  private async tryOut(code: Code, failure?: Failure): Promise<Faulty | "passes" | "no better"> {
    const { go, runner } = this;
    try {
      const program = await runner.compile(code.source, go.timeOuts());
      const cases = [failure?.earlier, failure?.testCase].filter((testCase) => !!testCase);
      const known = await program.run({ cases, limitShare: cases.some(([, y]) => y > 1000) ? 1 : FIRST_LOOK });
      const last = known.at(-1);
      // Another habit may slow the same input.
      if (last?.verdict === "slow" && last.count && failure?.verdict === "slow")
        return { code, program, failure: last };
      if (known.some((trial) => trial.verdict !== "pass")) return "no better";
      const investigation = new Investigation(go, runner, program, { isRepair: true });
      await investigation.run();
      const { report } = investigation;
      if (isFailure(report)) return { code, program, failure: report };
      return report.verdict === "pass" ? "passes" : "no better";
    } catch (error) {
      if (error instanceof Unusable) return "no better";
      throw error;
    }
  }
}
