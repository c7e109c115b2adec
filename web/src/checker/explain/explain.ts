// Explains a failure: what a trace of it shows, its cause, and its fix. Go says what the evidence amounts to.

import type { Go, TestCase } from "../../engine/methods.ts";
import type { Explanation, Failure, Finding, Trial } from "../report/index.ts";
import { complaintOf, isWasteful, slipOf, Unusable } from "../report/index.ts";
import type { Program, Runner } from "../run/runner.ts";
import { FIRST_LOOK } from "../verdict/investigate.ts";
import { evidenceOf, type Faulty, type Gathered, gather } from "./causes/evidence.ts";
import { CAUSES, formOf, inForm } from "./causes/index.ts";
import { type Fix, FixSearch } from "./fixes/search.ts";
import type { Sifted, Suspects } from "./fixes/sift.ts";
import { observeFailure, observeWaste } from "./trace/observe.ts";
import { Tracer } from "./trace/tracer.ts";

/** The next larger case would only time out again. */
const LAST_GROWTH_MS = 600;
/** An edit that leaves more of the failures may have mended the others by chance, as any early return does. */
const NEARLY_ALL_MENDED = 0.1;

export class Explainer {
  private finding?: Finding;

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
    const gathered = await gather(this.go, this.runner, faulty);
    // Of two habits, the one to name is the one whose edit is enough.
    if (!gathered.repeats) this.name(faulty, gathered);
    await this.findFix(faulty, gathered, suspects);
    if (failure.verdict === "slow") await this.timeSmallerCases(program, failure.testCase);
  }

  /** Publishes the fix or, failing that, a partial one and the bounds within which the program is right. */
  private async findFix(faulty: Faulty, gathered: Gathered, suspects: Suspects): Promise<void> {
    const { failure } = faulty;
    const { evidence } = gathered;
    let partial: Sifted | undefined;
    const offer = (mutant: Sifted, stillFails?: Failure): void => {
      const { source, line, mistake } = mutant;
      const isAtFinding = !isWasteful(failure) && suspects.lines.includes(line);
      if (evidence.failsElsewhere || !(mistake || isAtFinding || mutant.left <= NEARLY_ALL_MENDED)) return;
      partial = mutant;
      [evidence.partlyFixedBy, evidence.failsElsewhere] = [mistake?.id ?? "", !!stillFails];
      if (this.go.explain(evidence).cause?.ground === "partial-fix") this.name(faulty, gathered);
      this.publish({ partialFix: { source, line, stillFails } });
    };
    const fix = await new FixSearch(this.go, this.runner, suspects, offer).find(faulty, gathered);
    const id = fix?.mistake?.id;
    if (id && (await CAUSES[id].isRefuted?.(this.go, faulty.program, failure))) evidence.ruledOut.push(id);
    if (fix || gathered.repeats) this.name(faulty, fix?.gathered ?? gathered, fix);
    if (fix) return this.publish({ fix: fix.source, fixLine: fix.line, partialFix: undefined, ...this.aligned(fix) });
    const { narrowness } = this.go.explain(evidence);
    // With a slip in the way, the runs say nothing about the approach.
    if (!narrowness || slipOf(failure)) return;
    if (partial?.mistake?.isCornerCase) this.publish({ narrowness });
    else if (!partial || partial.left > NEARLY_ALL_MENDED) this.publish({ narrowness, partialFix: undefined });
  }

  /** A condition and its jump are one barrier. Where the fix is in the condition, the finding names that line too. */
  private aligned({ line }: Fix): Explanation {
    const { finding } = this;
    if (finding?.code === "too-few" || finding?.barrier?.test?.line !== line) return {};
    const barrier = { ...finding.barrier, line };
    return barrier.kind === "branch" ? {} : { finding: { ...finding, line, barrier } };
  }

  /** A program that cannot be traced still gets its cause and its fix. */
  private async observe({ code, failure }: Faulty): Promise<Suspects> {
    try {
      const tracer = await Tracer.open(this.go, this.runner, code);
      const observing = isWasteful(failure) ? observeWaste(this.go, tracer, failure) : observeFailure(tracer, failure);
      const seen = await observing;
      this.publish({ ...seen, isUntraced: !seen.trace });
      const { finding, waste } = seen;
      this.finding = finding;
      const test = finding?.code === "missed-move" ? finding.barrier?.test : undefined;
      const shadowedOn = finding?.code === "missed-move" ? undefined : finding?.returned?.shadowedOn;
      const lines = [finding?.line, test?.line, shadowedOn, waste?.line, complaintOf(failure).line];
      return { tracer, lines: lines.filter((line) => line !== undefined) };
    } catch (error) {
      if ((error as Error).name === "AbortError") throw error;
      if (!(error instanceof Unusable)) console.error(error);
      this.publish({ isUntraced: true });
      return { lines: [] };
    }
  }

  private name({ code, failure }: Faulty, { evidence, count, repeats }: Omit<Gathered, "isCostly">, fix?: Fix): void {
    const { cause } = this.go.explain({ ...evidence, fixedBy: fix?.mistake?.id ?? "" });
    if (!cause) return;
    const counted = [count, repeats].find((one) => one?.habit === cause.id);
    const seenAt = failure.earlier ? undefined : (counted?.line ?? complaintOf(failure).line);
    const form = formOf(cause.id, code);
    const place = inForm(cause.id, form).place?.(code);
    // A form's advice is about its own place.
    const line = (form && place && code.lineOf(place)) || (fix?.line ?? seenAt ?? (place && code.lineOf(place)));
    this.publish({ cause: { ...cause, line, count: counted, form } });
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
}
