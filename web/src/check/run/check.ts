import type { Go } from "../../engine/methods.ts";
import { RuntimeMissing, type RuntimeSource } from "../../load/runtime.ts";
import { openToolchain, type RunnableLanguage } from "../runners/toolchains.ts";
import { isTooLarge, tidy } from "../source/tidy.ts";
import type { Failure } from "./evidence.ts";
import { Explanation } from "./explanation.ts";
import { Investigation, type Passed } from "./investigation.ts";
import { Runner } from "./runner.ts";
import { within } from "./sandbox.ts";
import { failed, type Report, Unusable } from "./types.ts";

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
  language: RunnableLanguage;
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
  const { language, runtimes, stop, onProgress = () => {} } = request;
  const unchecked = { language, complete: false };
  if (isTooLarge(request.source))
    return { ...unchecked, verdict: "invalid", invalid: "too-large", message: "The source is over 256 KB." };
  const whole = within(stop);
  let runtime: string | undefined;
  try {
    onProgress({ phase: "starting" });
    const downloaded = (share: number): void =>
      onProgress(share < 1 ? { phase: "downloading", share } : { phase: "starting" });
    const toolchain = await openToolchain(language, runtimes, whole.signal, downloaded);
    runtime = toolchain.runtime;
    return await investigate(go, new Runner(toolchain, whole.signal), whole, request);
  } catch (error) {
    stop?.throwIfAborted();
    if (error instanceof Unusable) return { ...unchecked, runtime, ...error.finding };
    if (error instanceof RuntimeMissing)
      return { ...unchecked, verdict: "invalid", invalid: "runtime", message: error.message };
    throw error;
  } finally {
    whole.abort();
  }
}

async function investigate(go: Go, runner: Runner, whole: AbortController, request: Request): Promise<Report> {
  const { language, passed, limitMs = Infinity, stop, onProgress = () => {} } = request;
  const source = tidy(request.source);
  const started = performance.now();
  /** Running out of time ends the runner, and leaves what was found until then. */
  const forAtMost = async (ms: number, work: () => Promise<void>): Promise<void> => {
    const limit = Math.min(ms, started + limitMs - performance.now());
    const timer = limit === Infinity ? undefined : setTimeout(() => whole.abort(), limit);
    try {
      await work();
    } catch (error) {
      if (stop?.aborted || !whole.signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
    }
  };

  const investigation = new Investigation(go, runner, {
    passed,
    progress: (share) => onProgress({ phase: "testing", share }),
  });
  await forAtMost(passed ? Infinity : VERDICT_MS, async () => {
    await runner.prepare(source);
    onProgress({ phase: "testing", share: 0 });
    await investigation.run();
  });
  let report: Report = { ...investigation.report, language, runtime: runner.toolchain.runtime };
  if (!failed(report) || !report.testCase || whole.signal.aborted) return report;

  const publish = (found: Partial<Report>): void => {
    report = { ...report, ...found };
    onProgress({ phase: "explaining", report });
  };
  publish({});
  // Nothing that goes wrong from here on takes the verdict away.
  await forAtMost(CAUSE_MS, () => new Explanation(go, runner, publish).run(source, report as Failure)).catch(
    (error: unknown) => {
      if (!(error instanceof Unusable)) throw error;
    },
  );
  return report;
}
