// Explains a failure: the program's approach, what a trace shows, its cause, and its fix. Go weighs the evidence.

import type { Approach, Go, TestCase } from "../../engine/methods.ts";
import type { Code, Edit } from "../program/index.ts";
import type { Explanation, Failure, Trial } from "../report/index.ts";
import { complaintOf, isApproachAtFault, isWasteful, Unusable } from "../report/index.ts";
import type { Program, Runner } from "../run/runner.ts";
import { FIRST_LOOK } from "../verdict/investigate.ts";
import { evidenceOf, type Faulty, type Gathered, gather } from "./causes/evidence.ts";
import { CAUSES, editsOfCause } from "./causes/index.ts";
import { doesHarm } from "./fixes/advice.ts";
import { type Fault, type Fix, FixSearch } from "./fixes/search.ts";
import type { Sifted, Suspects } from "./fixes/sift.ts";
import { largerRun } from "./trace/larger.ts";
import { observeFailure, observeWaste } from "./trace/observe.ts";
import { type Survey, surveyOf } from "./trace/survey.ts";
import { Tracer } from "./trace/tracer.ts";

/** The next larger case would only time out again. */
const LAST_GROWTH_MS = 600;
/** An edit that leaves more of the failures may have mended the others by chance, as any early return does. */
const NEARLY_ALL_MENDED = 0.1;

type Cause = Explanation["cause"];

/** A program that cannot be traced still gets its cause and its fix. */
function untraced(error: unknown): undefined {
  if ((error as Error).name === "AbortError") throw error;
  if (!(error instanceof Unusable)) console.error(error);
}

/** The nearest line of the learner's code that reads like that line of a mutant. */
function lineIn(own: Code, mutant: Code, line = 0): number | undefined {
  const text = mutant.source.split("\n")[line - 1]?.trim();
  const alike = own.source.split("\n").flatMap((one, i) => (one.trim() === text ? i + 1 : []));
  return alike.findLast((one) => one <= line) ?? alike[0];
}

export class Explainer {
  private readonly found: Explanation = {};
  private tracer?: Tracer;

  /** `onFound` gets each part of the explanation as it is found. */
  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly onFound: (found: Explanation) => void,
  ) {}

  async explain(faulty: Faulty): Promise<void> {
    const { code, program, failure } = faulty;
    this.name(faulty, { evidence: evidenceOf(code, failure), isCostly: false });
    this.tracer = await Tracer.open(this.go, this.runner, code).catch(untraced);
    const survey = await this.survey(code, failure);
    this.publish({ approach: survey?.([]) });
    const suspects = await this.observe(failure);
    const gathered = await gather(this.go, this.runner, faulty);
    if (!this.found.approach) this.publish({ approach: survey?.(gathered.evidence.probed) });
    // Of two habits, the one to name is the one whose edit is enough.
    if (!gathered.repeats) this.name(faulty, gathered);
    const tracer = gathered.isCostly ? undefined : this.tracer;
    this.publish({
      larger: tracer && (await largerRun(tracer, program, { ...failure, ...this.found }).catch(untraced)),
    });
    await this.findFix(faulty, gathered, suspects);
    if (failure.verdict === "slow" && !failure.outgrew) await this.timeSmallerCases(program, failure.testCase);
  }

  private publish(found: Explanation): void {
    Object.assign(this.found, found);
    this.onFound(found);
  }

  /** Publishes the fix or, failing that, a partial one. Then come the faults behind this one, and the advice. */
  private async findFix(faulty: Faulty, gathered: Gathered, suspects: Suspects): Promise<void> {
    const { code, failure } = faulty;
    const { evidence } = gathered;
    const offer = (mutant: Sifted, stillFails?: Failure): void => {
      const { source, line, mistake } = mutant;
      const isAtFinding = !isWasteful(failure) && suspects.lines.includes(line);
      if (evidence.failsElsewhere || !(mistake || isAtFinding || mutant.left <= NEARLY_ALL_MENDED)) return;
      [evidence.partlyFixedBy, evidence.failsElsewhere] = [mistake?.id ?? "", !!stillFails];
      if (this.go.explain(evidence).cause?.ground === "partial-fix") this.name(faulty, gathered);
      this.publish({ partialFix: { source, line, stillFails } });
    };
    const { fix, behind = [] } = await new FixSearch(this.go, this.runner, suspects, offer).find(faulty, gathered);
    const id = fix?.mistake?.id;
    if (id && (await CAUSES[id].isRefuted?.(this.go, faulty.program, failure))) evidence.ruledOut.push(id);
    if (fix || gathered.repeats) this.name(faulty, fix?.gathered ?? gathered, fix);
    if (fix) this.publish({ fix: fix.source, fixLine: fix.line, partialFix: undefined, ...this.aligned(fix) });
    const later: Explanation["behind"] = [];
    for (const fault of behind) later.push(await this.explainBehind(faulty, fault));
    if (later.length > 0) this.publish({ behind: later });
    if (isApproachAtFault(this.found)) this.publish({ partialFix: undefined });
    if (this.found.cause?.isAdvised === false) this.publish({ cause: await this.advised(faulty, this.found.cause) });
    if (fix) this.publish({ approach: await this.approachWith(code.with(fix.source), failure) });
  }

  /** A fault can cut a search short, so that it looks like one path or like none. The mended program shows its way. */
  private async approachWith(fixed: Code, failure: Failure): Promise<Approach | undefined> {
    const { approach } = this.found;
    if (approach?.isSound || approach?.code === "depth-first") return approach;
    const mended = (await this.survey(fixed, failure))?.([]);
    // A stack may have become a queue.
    return mended?.isSound && this.found.cause?.id !== "first-arrival" ? mended : undefined;
  }

  /** Behind x = y, the learner's own code fails just as the mutant does. So that is the one to trace. */
  private async explainBehind({ code, failure: first }: Faulty, fault: Fault): Promise<Failure & Explanation> {
    const { failure, gathered, fix } = fault;
    const isOwn = this.tracer && first.testCase[3] === 0 && failure.verdict === "wrong" && !failure.earlier;
    const seen = isOwn ? await observeFailure(this.tracer as Tracer, failure).catch(untraced) : undefined;
    const cause = await this.advised(fault, this.causeOf(fault, gathered, fix));
    const [line, fixLine] = [cause?.line, fix?.line].map((one) => lineIn(code, fault.code, one));
    const count = cause?.count && { ...cause.count, line: lineIn(code, fault.code, cause.count.line) ?? 0 };
    const traced = cause?.ground === "trace" ? seen?.finding?.line : undefined;
    return { ...failure, ...seen, fixLine, cause: cause && { ...cause, count, line: traced ?? line } };
  }

  /** A condition and its jump are one barrier. Where the fix is in the condition, the finding names that line too. */
  private aligned({ line }: Fix): Explanation {
    const { finding } = this.found;
    if (finding?.code === "too-few" || finding?.barrier?.test?.line !== line) return {};
    const barrier = { ...finding.barrier, line };
    return barrier.kind === "branch" ? {} : { finding: { ...finding, line, barrier } };
  }

  private async survey(code: Code, { testCase }: Failure): Promise<Survey | undefined> {
    return this.tracer && surveyOf(this.tracer, code, testCase).catch(untraced);
  }

  private async observe(failure: Failure): Promise<Suspects> {
    const { tracer } = this;
    const observing = tracer && (isWasteful(failure) ? observeWaste : observeFailure)(tracer, failure);
    const seen = await observing?.catch(untraced);
    this.publish({ ...seen, isUntraced: !seen?.trace });
    if (!seen) return { lines: [] };
    const { finding, waste } = seen;
    const test = finding?.code === "missed-move" ? finding.barrier?.test : undefined;
    const shadowedOn = finding?.code === "missed-move" ? undefined : finding?.returned?.shadowedOn;
    const lines = [finding?.line, test?.line, shadowedOn, waste?.line, complaintOf(failure).line];
    const { code, countsValues } = this.found.approach ?? {};
    const isMisshapen = code === "depth-first" || countsValues;
    return { tracer, lines: lines.filter((line) => line !== undefined), isMisshapen };
  }

  private name(faulty: Faulty, gathered: Gathered, fix?: Fix): void {
    const cause = this.causeOf(faulty, gathered, fix);
    if (cause)
      this.publish({
        cause: cause.ground === "trace" ? { ...cause, line: cause.line ?? this.found.finding?.line } : cause,
      });
  }

  private causeOf(faulty: Faulty, { evidence, count, repeats }: Gathered, fix?: Fix): Cause {
    const { code, failure } = faulty;
    const countsValues = !!this.found.approach?.countsValues;
    const { cause } = this.go.explain({ ...evidence, countsValues, fixedBy: fix?.mistake?.id ?? "" });
    if (!cause) return undefined;
    const counted = [count, repeats].find((one) => one?.habit === cause.id);
    const seenAt = failure.earlier ? undefined : (counted?.line ?? complaintOf(failure).line);
    const place = CAUSES[cause.id].place?.(code);
    const line = fix?.line ?? seenAt ?? (place && code.lineOf(place));
    const named = { ...cause, line, count: counted, form: fix?.form ?? cause.ground, isAdvised: true };
    return { ...named, isAdvised: fix?.mistake?.id === cause.id || this.changesFor(faulty, named).length === 0 };
  }

  /** The edits that do what its advice says. A form has other advice. */
  private changesFor({ code, failure }: Faulty, { id, form = "", count }: NonNullable<Cause>): Edit[] {
    return CAUSES[id].forms?.[form] ? [] : editsOfCause(id, code, failure, count);
  }

  private async advised(faulty: Faulty, cause: Cause): Promise<Cause> {
    if (!cause || cause.isAdvised) return cause;
    return {
      ...cause,
      isAdvised: !(await doesHarm(this.go, this.runner, faulty.code, this.changesFor(faulty, cause))),
    };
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
