// Finds the cause and the fix. It gathers evidence about a failure, and Go says what the evidence shows.

import type { Evidence, Go, Limit, TestCase } from "../engine/methods.ts";
import type { CauseId } from "./causes/cause.ts";
import { lineOfCause, repairsFor } from "./causes/index.ts";
import { evidenceOf, observationOf } from "./evidence.ts";
import { FIRST_LOOK, Investigation } from "./investigate.ts";
import type { Code } from "./languages/language.ts";
import type { Count, Explanation, Failure, Program, Runner, Trial, Wrong } from "./model.ts";
import { complaintOf, isFailure, Unusable } from "./model.ts";
import { Syntax } from "./syntax/tree.ts";

/** The next larger case would only time out again. */
const LAST_GROWTH_MS = 600;
/** Counting slows a program down. */
const COUNTING_LIMIT_SHARE = 1.5;
/** Repairs that mend the failure but not the program, and get a second edit. */
const MOST_PARTIAL_REPAIRS = 2;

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

interface Fix {
  cause: CauseId;
  line: number;
  source: string;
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
    if (failure.verdict === "wrong" && !failure.earlier) await this.findMissedStep(program, failure);
    const gathered = await this.gather(faulty);
    // Of two habits, the one to name is the one whose repair is enough.
    if (!gathered.repeats) this.name(faulty, gathered);
    if (failure.verdict === "slow") await this.timeSmallerCases(program, failure.testCase);
    const fix = await this.repair(faulty, gathered, MOST_PARTIAL_REPAIRS);
    if (fix?.cause === "cap" && !(await this.stopsAtLimit(faulty))) gathered.evidence.ruledOut.push(fix.cause);
    if (fix || gathered.repeats) this.name(faulty, fix?.gathered ?? gathered, fix);
    if (fix) this.publish({ fix: fix.source, fixLine: fix.line });
  }

  private name({ code, failure }: Faulty, { evidence, count, repeats }: Gathered, fix?: Fix): void {
    const { cause } = this.go.explain({ ...evidence, repeats: !!repeats, repaired: fix?.cause ?? "" });
    if (!cause) return;
    const counted = [count, repeats].find((one) => one?.habit === cause.id);
    const seenAt = failure.earlier ? undefined : (counted?.line ?? complaintOf(failure).line);
    this.publish({ cause: { ...cause, line: fix?.line ?? seenAt ?? lineOfCause(cause.id, code), count: counted } });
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

  private async findMissedStep(program: Program, failure: Wrong & Failure): Promise<void> {
    let wrong = failure;
    for (const testCase of this.go.along({ testCase: failure.testCase })) {
      const [trial] = await program.run({ cases: [testCase], limitShare: FIRST_LOOK });
      if (trial.verdict === "pass") return this.publish({ missed: [testCase, wrong] });
      if (trial.verdict !== "wrong") return;
      wrong = trial;
    }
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
    if (failure.verdict === "wrong" || (failure.verdict === "crash" && failure.error !== "memory")) return undefined;
    return this.firstCount(code, failure, this.go.limits());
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

  private async repair(faulty: Faulty, gathered: Gathered, mostPartial: number): Promise<Fix | undefined> {
    const { code, failure } = faulty;
    const { evidence, count } = gathered;
    const partial: [Fix, Faulty][] = [];
    const tried = new Set([code.source]);
    for (const cause of this.go.explain(evidence).repairs) {
      for (const { source, line } of repairsFor(cause, code, failure, count)) {
        if (tried.has(source)) continue;
        tried.add(source);
        const result = await this.tryOut(new Syntax(code.language, source), failure);
        if (result === "passes") return { cause, line, source, gathered };
        if (result !== "no better") partial.push([{ cause, line, source, gathered }, result]);
      }
    }
    for (const [first, stillFaulty] of partial.slice(0, mostPartial)) {
      const rest = await this.gather(stillFaulty);
      const isAnotherHabit = count && rest.count && rest.count.habit !== count.habit;
      const enough = isAnotherHabit && (await this.repair(faulty, rest, 0));
      if (enough) return enough;
      const second = await this.repair(stillFaulty, rest, 0);
      if (second && second.source !== code.source) return { ...first, source: second.source };
    }
    return undefined;
  }

  /** The known failure goes first, since most repairs end there. One that gets past it may fail elsewhere. */
  private async tryOut(code: Code, { verdict, earlier, testCase }: Failure): Promise<Faulty | "passes" | "no better"> {
    const { go, runner } = this;
    try {
      const program = await runner.compile(code.source, go.timeOuts());
      const cases = earlier ? [earlier, testCase] : [testCase];
      const known = await program.run({ cases, limitShare: testCase[1] > 1000 ? 1 : FIRST_LOOK });
      const last = known.at(-1);
      // Another habit may slow the same input.
      if (last?.verdict === "slow" && last.count && verdict === "slow") return { code, program, failure: last };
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
