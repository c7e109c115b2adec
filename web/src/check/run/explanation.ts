import type { Cause, Evidence, Go, TestCase } from "../../engine/methods.ts";
import { lineOfMistake, type Repair, repairsFor } from "../syntax/repairs.ts";
import { Syntax } from "../syntax/tree.ts";
import { evidenceOf, type Failure, observationOf } from "./evidence.ts";
import { HASTY, Investigation } from "./investigation.ts";
import type { Runner } from "./runner.ts";
import { failed, type Report, type Trial, Unusable } from "./types.ts";

/** The next larger case would only time out again. */
const LAST_GROWTH_MS = 600;
/** A repair has passed the probes by then, so the timed stages are cut short. */
const THOROUGHNESS = 0.3;
/** Edits that mend the failure but not the program, and get a second edit. */
const MOST_HALF_REPAIRS = 2;

interface Fix {
  mistake: string;
  line: number;
  source: string;
}

/** Gathers evidence about a failure, and publishes each finding as it comes. Go says what the evidence shows. */
export class Explanation {
  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly publish: (found: Partial<Report>) => void,
  ) {}

  /** The runner must have this source prepared. */
  async run(source: string, failure: Failure): Promise<void> {
    const syntax = new Syntax(this.runner.toolchain.language, source);
    const name = (evidence: Evidence, line: number | undefined): void => {
      const { cause } = this.go.explain(evidence);
      if (cause) this.publish({ cause: { ...cause, line: line ?? lineOfMistake(cause.id, syntax) } });
    };
    name(evidenceOf(failure), failure.earlier ? undefined : (failure.count?.line ?? failure.line));
    if (failure.verdict === "wrong" && !failure.earlier) await this.findMissedStep(failure);
    const measured = await this.measure(source, failure);
    const evidence = await this.gather(measured);
    this.publish({ count: measured.count });
    name(evidence, failure.earlier ? undefined : (measured.count?.line ?? failure.line));
    if (failure.verdict === "slow") await this.timeSmallerCases(failure.testCase);
    const fix = await this.repair(syntax, measured, evidence, true);
    if (!fix) return;
    name({ ...evidence, repaired: fix.mistake }, fix.line);
    this.publish({ fix: fix.source });
  }

  private async findMissedStep(failure: Failure): Promise<void> {
    let wrong = failure as Trial;
    for (const testCase of this.go.along({ testCase: failure.testCase })) {
      const [trial] = await this.runner.run({ cases: [testCase] }, { patience: HASTY });
      if (trial.verdict === "pass") return this.publish({ missed: [testCase, wrong] });
      if (trial.verdict !== "wrong") return;
      wrong = trial;
    }
  }

  /** Runs a program that ran out of time or memory again, with a counter on every line that could be to blame. */
  private async measure(source: string, failure: Failure): Promise<Failure> {
    if (failure.count || (failure.verdict !== "slow" && failure.error !== "memory")) return failure;
    await this.runner.prepare(source, this.go.limits());
    const [{ count }] = await this.runner.run({ cases: [failure.testCase] }, { patience: 1.5 });
    await this.runner.prepare(source);
    return { ...failure, count };
  }

  private async gather(failure: Failure): Promise<Evidence> {
    const evidence = evidenceOf(failure);
    if (failure.verdict === "slow" || this.go.explain(evidence).cause) return evidence;
    const cases = this.go.probes();
    const trials = await this.runner.run({ cases, fresh: true, keepGoing: true });
    if (trials.length < cases.length || trials.some(({ verdict }) => verdict === "slow" || verdict === "undecided"))
      return evidence;
    return { ...evidence, probed: this.go.tally({ observations: trials.map(observationOf) }) };
  }

  private async timeSmallerCases(failing: TestCase): Promise<void> {
    const growth: Trial[] = [];
    for (const testCase of this.go.growth({ testCase: failing })) {
      const [trial] = await this.runner.run({ cases: [testCase] }, { patience: HASTY });
      if (trial.verdict !== "pass") break;
      growth.push(trial);
      this.publish({ growth: [...growth] });
      if (trial.ms > LAST_GROWTH_MS) break;
    }
  }

  private async repair(
    syntax: Syntax,
    failure: Failure,
    evidence: Evidence,
    mayEditTwice: boolean,
  ): Promise<Fix | undefined> {
    const halves: (Fix & { left: Failure })[] = [];
    const tried = new Set([syntax.source]);
    for (const mistake of this.go.explain(evidence).repairs as Cause["id"][]) {
      for (const repair of repairsFor(mistake, syntax, failure)) {
        if (tried.has(repair.source)) continue;
        tried.add(repair.source);
        const left = await this.tryOut(repair, failure);
        if (left === "nothing") return { mistake, ...repair };
        if (left !== "the same" && mayEditTwice && halves.length < MOST_HALF_REPAIRS)
          halves.push({ mistake, ...repair, left });
      }
    }
    for (const { left, ...half } of halves) {
      await this.runner.prepare(half.source);
      const measured = await this.measure(half.source, left);
      const second = await this.repair(
        new Syntax(syntax.language, half.source),
        measured,
        await this.gather(measured),
        false,
      );
      if (second && second.source !== syntax.source) return { ...half, source: second.source };
    }
    return undefined;
  }

  /** Says what is still wrong after the repair. The known failure goes first, since most repairs end there. */
  private async tryOut({ source }: Repair, { earlier, testCase }: Failure): Promise<Failure | "the same" | "nothing"> {
    const { go, runner } = this;
    try {
      await runner.prepare(source);
      const known = await runner.run(
        { cases: earlier ? [earlier, testCase] : [testCase] },
        { patience: testCase[1] > 1000 ? 1 : HASTY },
      );
      if (known.some(({ verdict }) => verdict !== "pass")) return "the same";
      const investigation = new Investigation(go, runner, { thoroughness: THOROUGHNESS, first: go.probes() });
      await investigation.run();
      const { report } = investigation;
      if (report.verdict === "pass") return "nothing";
      return failed(report) && report.testCase ? (report as Failure) : "the same";
    } catch (error) {
      if (error instanceof Unusable) return "the same";
      throw error;
    }
  }
}
