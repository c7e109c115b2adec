// One check, from the pasted text to the report.

import type { Go } from "../engine/methods.ts";
import { fetchRuntime, RuntimeMissing, type RuntimeSource } from "../load/runtime.ts";
import { Explainer } from "./explain.ts";
import { Investigation } from "./investigate.ts";
import { LANGUAGES, type LanguageId } from "./languages/index.ts";
import { type Explanation, isFailure, type Passed, type Report, Unusable } from "./model.ts";
import { sandboxRunner } from "./runner.ts";
import { unlessEnded, within } from "./sandbox/signals.ts";
import { isTooLarge, tidy } from "./source/tidy.ts";
import { Syntax } from "./syntax/tree.ts";

/** From the runtime's start to the verdict, and from there to the cause. */
const VERDICT_MS = 50_000;
const CAUSE_MS = 29_000;

export interface Progress {
  phase: "downloading" | "starting" | "testing" | "explaining";
  /** From 0 to 1, where it is known. */
  share?: number;
  /** While explaining: the verdict, and what has been found since. */
  report?: Report;
}

export interface Request {
  source: string;
  /** One that has a toolchain. */
  language: LanguageId;
  runtimes: RuntimeSource;
  /** For the verdict and the cause together, where that is less than they may take. */
  limitMs?: number;
  /** Goes on from an undecided report, for as long as it takes. */
  passed?: Passed;
  stop?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Rejects only when it is stopped, or when the sandbox cannot start. */
export async function runCheck(go: Go, request: Request): Promise<Report> {
  const { runtimes, limitMs = Infinity, passed, stop, onProgress = () => {} } = request;
  const language = LANGUAGES[request.language];
  const { toolchain } = language;
  if (!toolchain) throw new Error(`${language.name} does not run in a page.`);
  if (isTooLarge(request.source))
    return { verdict: "invalid", reason: "too-large", message: "The source is over 256 KB.", complete: false };
  const code = new Syntax(language, tidy(request.source));
  const whole = within(stop);
  const { signal } = whole;
  const runtime = toolchain.version();
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The best account so far, which is the result if time runs out. */
  let reportSoFar = (): Report => ({ verdict: "undecided", obstacle: "time", complete: false, runtime });
  try {
    onProgress({ phase: "starting" });
    const downloaded = (share: number): void =>
      onProgress(share < 1 ? { phase: "downloading", share } : { phase: "starting" });
    const fetchArchive = (): Promise<ArrayBuffer> => fetchRuntime(request.language, runtimes, signal, downloaded);
    const compile = await unlessEnded(signal, toolchain.open(fetchArchive, signal));
    const runner = sandboxRunner(language, toolchain, compile, signal);
    const deadline = runner.now() + limitMs;
    const endAfter = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => whole.abort(), Math.min(ms, deadline - runner.now()));
    };

    if (!passed) endAfter(VERDICT_MS);
    const program = await runner.compile(code.source, go.timeOuts());
    const progress = (share: number): void => onProgress({ phase: "testing", share });
    const investigation = new Investigation(go, runner, program, { passed, progress });
    const explanation: Explanation = {};
    reportSoFar = () => ({ ...investigation.report, ...explanation, runtime });
    progress(0);
    await investigation.run();
    const failure = investigation.report;
    if (!isFailure(failure)) return reportSoFar();

    endAfter(CAUSE_MS);
    const publish = (found: Explanation): void => {
      Object.assign(explanation, found);
      onProgress({ phase: "explaining", report: reportSoFar() });
    };
    publish({});
    // A program that cannot be loaded again keeps its verdict.
    await new Explainer(go, runner, publish).explain({ code, program, failure }).catch((error: unknown) => {
      if (!(error instanceof Unusable)) throw error;
    });
    return reportSoFar();
  } catch (error) {
    stop?.throwIfAborted();
    if (signal.aborted) return reportSoFar();
    if (error instanceof Unusable) return { ...error.finding, complete: false, runtime };
    if (!(error instanceof RuntimeMissing)) throw error;
    return { verdict: "invalid", reason: "runtime", message: error.message, complete: false };
  } finally {
    clearTimeout(timer);
    whole.abort();
  }
}
