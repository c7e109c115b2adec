// Finds the cause and the fix. It gathers evidence about a failure, and Go says what the evidence shows.

import type { Evidence, Go, TestCase } from "../engine/methods.ts";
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
}

interface Fix {
  cause: CauseId;
  line: number;
  source: string;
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
    const name = ({ evidence, count }: Gathered, fix?: Fix): void => {
      const { cause } = this.go.explain({ ...evidence, repaired: fix?.cause ?? "" });
      if (!cause) return;
      const seenAt = failure.earlier ? undefined : (count?.line ?? complaintOf(failure).line);
      const line = fix?.line ?? seenAt ?? lineOfCause(cause.id, code);
      this.publish({ cause: { ...cause, line, count: count?.habit === cause.id ? count : undefined } });
    };
    const count = failure.verdict === "slow" ? failure.count : undefined;
    name({ evidence: evidenceOf(failure, count), count });
    if (failure.verdict === "wrong" && !failure.earlier) await this.findMissedStep(program, failure);
    const gathered = await this.gather(faulty);
    name(gathered);
    if (failure.verdict === "slow") await this.timeSmallerCases(program, failure.testCase);
    const fix = await this.repair(faulty, gathered, MOST_PARTIAL_REPAIRS);
    if (!fix) return;
    name(gathered, fix);
    this.publish({ fix: fix.source });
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
    const evidence = evidenceOf(failure, count);
    if (failure.verdict === "slow" || this.go.explain(evidence).cause) return { evidence, count };
    const cases = this.go.probes();
    const trials = await program.run({ cases, fresh: true, keepGoing: true });
    const answered = trials.filter(({ verdict }) => verdict !== "slow" && verdict !== "undecided");
    const probed = answered.length === cases.length ? answered.map(observationOf) : [];
    return { evidence: { ...evidence, probed }, count };
  }

  /** Runs a program that ran out of time or memory again, with a counter on every line that could be to blame. */
  private async countWaste({ source }: Code, failure: Failure): Promise<Count | undefined> {
    if (failure.verdict === "slow" && failure.count) return failure.count;
    if (failure.verdict === "wrong" || (failure.verdict === "crash" && failure.error !== "memory")) return undefined;
    const counting = await this.runner.compile(source, this.go.limits());
    const [trial] = await counting.run({ cases: [failure.testCase], limitShare: COUNTING_LIMIT_SHARE });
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

  private async repair(faulty: Faulty, { evidence, count }: Gathered, mostPartial: number): Promise<Fix | undefined> {
    const { code, failure } = faulty;
    const partial: [Fix, Faulty][] = [];
    const tried = new Set([code.source]);
    for (const cause of this.go.explain(evidence).repairs) {
      for (const { source, line } of repairsFor(cause, code, failure, count)) {
        if (tried.has(source)) continue;
        tried.add(source);
        const result = await this.tryOut(new Syntax(code.language, source), failure);
        if (result === "passes") return { cause, line, source };
        if (result !== "no better") partial.push([{ cause, line, source }, result]);
      }
    }
    for (const [first, stillFaulty] of partial.slice(0, mostPartial)) {
      const second = await this.repair(stillFaulty, await this.gather(stillFaulty), 0);
      if (second && second.source !== code.source) return { ...first, source: second.source };
    }
    return undefined;
  }

  /** The known failure goes first, since most repairs end there. One that gets past it may fail elsewhere. */
  private async tryOut(code: Code, { earlier, testCase }: Failure): Promise<Faulty | "passes" | "no better"> {
    const { go, runner } = this;
    try {
      const program = await runner.compile(code.source, go.timeOuts());
      const cases = earlier ? [earlier, testCase] : [testCase];
      const known = await program.run({ cases, limitShare: testCase[1] > 1000 ? 1 : FIRST_LOOK });
      if (known.some(({ verdict }) => verdict !== "pass")) return "no better";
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
