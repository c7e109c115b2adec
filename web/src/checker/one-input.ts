// Runs a program on one input that the learner chose: plainly, or traced.

import type { Go, TestCase } from "../engine/methods.ts";
import { fetchRuntime, RuntimeMissing, type RuntimeSource } from "../load/runtime.ts";
import type { Trace } from "./account.ts";
import { LANGUAGES, type LanguageId } from "./languages/index.ts";
import type { Code } from "./languages/language.ts";
import { type Explanation, isFailure, type Runner, type Trial, Unusable } from "./model.ts";
import { readPaste } from "./paste.ts";
import { openRunner } from "./runner.ts";
import { unlessEnded } from "./sandbox/signals.ts";
import { diagnosed } from "./slips/diagnose.ts";
import type { Standby } from "./standby.ts";
import { observeFailure } from "./trace/observe.ts";
import { Tracer, traceOf } from "./trace/tracer.ts";

/** The judge's largest y. A larger table could end the tab. */
export const LARGEST_INPUT = 1_000_000;
/** One input is usually followed by another, and a runtime takes a second to start. */
const KEPT_MS = 30_000;

export interface OneInput {
  source: string;
  language: LanguageId;
  runtimes: RuntimeSource;
  testCase: TestCase;
  /** For that language. The run takes it over. */
  standby?: Standby;
  stop?: AbortSignal;
}

/** What the call did, or why there was none. */
export type Result = (Trial | Unusable["finding"]) & Pick<Explanation, "trace" | "account">;

interface Held {
  language: LanguageId;
  end: AbortController;
  runner: Runner;
}

let idle: (Held & { timer: ReturnType<typeof setTimeout> }) | undefined;

/** Frees the runtime that the last input ran in. */
export function releaseRuntime(): void {
  clearTimeout(idle?.timer);
  idle?.end.abort();
  idle = undefined;
}

async function withRunner(request: OneInput, use: (runner: Runner, code: Code) => Promise<Result>): Promise<Result> {
  const { source, language, runtimes, standby, stop = new AbortController().signal } = request;
  const ready = await standby?.runner;
  if (ready || idle?.language !== language) releaseRuntime();
  clearTimeout(idle?.timer);
  const kept = ready ?? idle?.runner;
  const end = (ready ? standby?.end : idle?.end) ?? new AbortController();
  idle = undefined;
  const fetchArchive = async (): Promise<ArrayBuffer> =>
    (await fetchRuntime(language, runtimes, end.signal, () => {})).archive;
  const { code, refusal } = readPaste(source, language);
  try {
    if (refusal) return refusal;
    const runner = kept ?? (await unlessEnded(stop, openRunner(LANGUAGES[language], fetchArchive, end.signal)));
    const result = await unlessEnded(stop, use(runner, code));
    // A heavy runtime keeps itself warm, and a browser's own needs no start.
    if (RUNTIMES[language] && !LANGUAGES[language].toolchain.isHeavy && !idle)
      idle = { language, end, runner, timer: setTimeout(releaseRuntime, KEPT_MS) };
    return withSlip(result, code);
  } catch (error) {
    if (error instanceof Unusable) return diagnosed(error.finding, code);
    if (error instanceof RuntimeMissing) return { verdict: "invalid", reason: "runtime", message: error.message };
    throw error;
  } finally {
    if (idle?.end !== end) end.abort();
  }
}

const withSlip = (result: Result, code: Code): Result =>
  result.verdict === "wrong" || result.verdict === "crash" ? diagnosed(result, code) : result;

async function plainly(runner: Runner, { source }: Code, testCase: TestCase): Promise<Trial> {
  const program = await runner.compile(source, []);
  const [trial] = await program.run({ cases: [testCase] });
  return isFailure(trial) ? program.examine(trial) : trial;
}

const ifUsable = (error: unknown): undefined => {
  if (error instanceof Unusable) return undefined;
  throw error;
};

/** The plain call gives the result and the time, and goes to `onCalled` before the trace is made. */
export function runInput(go: Go, request: OneInput, onCalled: (result: Result) => void): Promise<Result> {
  const { testCase } = request;
  return withRunner(request, async (runner, code) => {
    const trial = await plainly(runner, code, testCase);
    onCalled(withSlip(trial, code));
    const observe = async (tracer: Tracer): Promise<Explanation> => {
      if (isFailure(trial) && trial.verdict !== "slow") return observeFailure(tracer, trial);
      const run = await tracer.run([testCase], { halts: true });
      return run.steps.length > 0 ? { trace: traceOf(run) } : {};
    };
    return { ...trial, ...(await Tracer.open(go, runner, code).then(observe).catch(ifUsable)) };
  });
}

/** A traced call that has too many steps is halted, and a plain one gives the result. */
export function traceInput(go: Go, request: OneInput): Promise<Result> {
  const { testCase } = request;
  return withRunner(request, async (runner, code) => {
    const run = await Tracer.open(go, runner, code)
      .then((tracer) => tracer.run([testCase], { halts: true }))
      .catch(ifUsable);
    const trace: Trace | undefined = run && traceOf(run);
    const isWhole = run && (run.complete || !(run.trial.verdict === "slow" && run.trial.isHalted));
    return { ...(isWhole ? run.trial : await plainly(runner, code, testCase)), trace };
  });
}
