// One check, from the pasted text to the report.

import type { Go, TestCase } from "../engine/methods.ts";
import { Explainer } from "./explain/explain.ts";
import { LANGUAGES } from "./languages/index.ts";
import { diagnosed } from "./paste/diagnose.ts";
import { readPaste } from "./paste/paste.ts";
import type { Coverage, Explanation, Note, Passed, Report, Slip } from "./report/index.ts";
import { isFailure, isOverAllocated, isWasteful, slipOf, Unusable } from "./report/index.ts";
import type { Runner } from "./run/runner.ts";
import { lifetimeOf, openRuntime, type RuntimeRequest } from "./run/runtime.ts";
import { TimeLimit } from "./run/time-limit.ts";
import { FIRST_LOOK, Investigation } from "./verdict/investigate.ts";

/** From the runtime's start to the verdict, and from there to the cause, on the machine of docs/measurements.md. */
const VERDICT_MS = 50_000;
const CAUSE_MS = 29_000;

export interface Progress {
  phase: "downloading" | "starting" | "testing" | "explaining" | "timing";
  /** From 0 to 1, where it is known. */
  share?: number;
  /** From the verdict on: the verdict, and what has been found since. */
  report?: Report;
}

export interface Request extends RuntimeRequest {
  source: string;
  /** For the verdict and the cause together, however slow the device is. */
  limitMs?: number;
  /** Goes on from an undecided report, for as long as it takes. */
  passed?: Passed;
  /** A sound solution in that language, to time beside a program that passes. */
  reference?: string;
  /** No cause or fix is looked for. */
  isVerdictEnough?: boolean;
  stop?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Rejects only when it is stopped, or when the sandbox cannot start. */
export async function runCheck(go: Go, request: Request): Promise<Report> {
  const { limitMs = Infinity, passed, stop, standby, onProgress = () => {} } = request;
  const language = LANGUAGES[request.language];
  const { code, refusal } = readPaste(request.source, request.language);
  const whole = lifetimeOf(standby, stop);
  const { signal } = whole;
  const runtime = language.toolchain.version();
  /** The best report so far, which is the result if time runs out. */
  let reportSoFar = (): Report => ({ verdict: "undecided", obstacle: "time", complete: false, runtime });
  /** What goes wrong beside the verdict must not cost it. A program that cannot be loaded again is no fault of ours. */
  const keepVerdict = (error: unknown): undefined => {
    if (signal.aborted) throw error;
    if (!(error instanceof Unusable)) console.error(error);
  };
  try {
    if (refusal) return { ...refusal, complete: false };
    onProgress({ phase: "starting" });
    const onDownload = (share: number): void =>
      onProgress(share < 1 ? { phase: "downloading", share } : { phase: "starting" });
    const runner = await openRuntime({ ...request, onDownload }, signal);
    const timeLimit = new TimeLimit(whole, runner, limitMs);
    if (!passed) timeLimit.allow(VERDICT_MS);
    const program = await runner.compile(code.source, go.timeOuts());
    const progress = (share: number): void => onProgress({ phase: "testing", share });
    const investigation = new Investigation(go, runner, program, { passed, progress });
    const explanation: Explanation & Coverage & { slip?: Slip } = {};
    const notes = new Map<string, Note>();
    reportSoFar = () => {
      const byLine = [explanation.doubt ?? [], ...notes.values()].flat().sort((a, b) => a.line - b.line);
      return { ...investigation.report, ...explanation, runtime, notes: byLine };
    };
    const publish = (found: Explanation): void => {
      Object.assign(explanation, found);
      onProgress({ phase: "explaining", report: reportSoFar() });
    };
    const reviewed = program.review((note) => notes.set(`${note.line} ${note.header ?? note.reason}`, note));
    const notesAreIn = reviewed.catch(keepVerdict).catch(() => {});
    progress(0);
    await investigation.run();
    const failure = { complete: false, ...diagnosed(investigation.report, code) };
    if (failure.verdict === "invalid") return { ...failure, runtime };
    explanation.slip = slipOf(failure);
    // Each run of a program that was stopped for its arrays would fill the memory again.
    if (isFailure(failure) && !isOverAllocated(failure) && !request.isVerdictEnough) {
      timeLimit.allow(CAUSE_MS);
      publish({});
      await new Explainer(go, runner, publish).explain({ code, program, failure }).catch(keepVerdict);
    }
    await notesAreIn;
    // A trial call would only fail as a slow program does, and one that reads input has its note already.
    const isNoted = [...notes.values()].some(({ reason }) => reason === "input" || reason === "own-test");
    if (!isNoted && (failure.verdict === "pass" || (isFailure(failure) && !isWasteful(failure)))) {
      const note = await program.loadAsGiven(failure.verdict === "pass" ? 1 : FIRST_LOOK).catch(keepVerdict);
      if (note && (failure.verdict === "pass" || note.reason !== "slow-loading")) notes.set(note.reason, note);
    }
    if (failure.verdict === "pass" && failure.slowest && request.reference) {
      onProgress({ phase: "timing", report: reportSoFar() });
      const timing = timeOf(runner, request.reference, failure.slowest.testCase);
      explanation.referenceMs = await timing.catch(keepVerdict);
    }
    stop?.throwIfAborted();
    return reportSoFar();
  } catch (error) {
    stop?.throwIfAborted();
    if (signal.aborted) return reportSoFar();
    if (error instanceof Unusable) return { ...diagnosed(error.judgement, code), complete: false, runtime };
    throw error;
  } finally {
    whole.abort();
  }
}

async function timeOf(runner: Runner, source: string, testCase: TestCase): Promise<number | undefined> {
  const [trial] = await (await runner.compile(source, [])).run({ cases: [testCase] });
  return trial.verdict === "pass" ? trial.ms : undefined;
}
