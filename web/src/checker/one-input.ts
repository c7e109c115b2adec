// Runs a program on one input that the learner chose: plainly, or traced.

import type { Go, TestCase } from "../engine/methods.ts";
import { observeFailure, observeWaste } from "./explain/trace/observe.ts";
import { traceOf } from "./explain/trace/retrace.ts";
import { Tracer } from "./explain/trace/tracer.ts";
import { LANGUAGES, type LanguageId } from "./languages/index.ts";
import { diagnosed } from "./paste/diagnose.ts";
import { readPaste } from "./paste/paste.ts";
import type { Code } from "./program/index.ts";
import { type Explanation, ifUnusable, isFailure, type Result, type Trial, Unusable } from "./report/index.ts";
import type { Runner } from "./run/runner.ts";
import { lifetimeOf, openRuntime, type RuntimeRequest, type Standby } from "./run/runtime.ts";
import { unlessEnded } from "./sandbox/signals.ts";

/** The judge's largest y. A larger table could end the tab. */
export const LARGEST_INPUT = 1_000_000;
/** One input is usually followed by another, and a runtime takes a second to start. */
const KEPT_MS = 30_000;

export interface OneInput extends RuntimeRequest {
  source: string;
  testCase: TestCase;
  stop?: AbortSignal;
}

let idle: (Standby & { language: LanguageId; timer: ReturnType<typeof setTimeout> }) | undefined;

/** Frees the runtime that the last input ran in. */
export function releaseRuntime(): void {
  clearTimeout(idle?.timer);
  idle?.end.abort();
  idle = undefined;
}

async function withRunner(request: OneInput, use: (runner: Runner, code: Code) => Promise<Result>): Promise<Result> {
  const { source, language, stop = new AbortController().signal } = request;
  if (request.standby || idle?.language !== language) releaseRuntime();
  clearTimeout(idle?.timer);
  const standby = request.standby ?? idle;
  // A kept runtime keeps its `end`. Were each input to add a link, a long chain would overflow the stack as it ends.
  const end = idle?.end ?? lifetimeOf(standby);
  idle = undefined;
  const { code, refusal } = readPaste(source, language);
  let isKept = false;
  try {
    if (refusal) return refusal;
    const runner = openRuntime({ ...request, standby }, end.signal);
    const using = runner.then((opened) => use(opened, code));
    const result = await unlessEnded(stop, using);
    // A heavy runtime keeps itself warm, and a browser's own needs no start.
    isKept = !!RUNTIMES[language] && !LANGUAGES[language].toolchain.isHeavy && !idle;
    if (isKept) idle = { language, end, runner, timer: setTimeout(releaseRuntime, KEPT_MS) };
    return withSlip(result, code);
  } catch (error) {
    if (error instanceof Unusable) return diagnosed(error.judgement, code);
    throw error;
  } finally {
    if (!isKept) end.abort();
  }
}

const withSlip = (result: Result, code: Code): Result =>
  result.verdict === "wrong" || result.verdict === "crash" ? diagnosed(result, code) : result;

async function plainly(runner: Runner, { source }: Code, testCase: TestCase): Promise<Trial> {
  const program = await runner.compile(source, []);
  const [trial] = await program.run({ cases: [testCase] });
  return isFailure(trial) ? program.examine(trial) : trial;
}

const orNothing = ifUnusable(() => undefined);

/** The plain call gives the result and the time, and goes to `onCalled` before the trace is made. */
export function runInput(go: Go, request: OneInput, onCalled: (result: Result) => void): Promise<Result> {
  const { testCase } = request;
  return withRunner(request, async (runner, code) => {
    const trial = await plainly(runner, code, testCase);
    onCalled(withSlip(trial, code));
    const observe = async (tracer: Tracer): Promise<Explanation> => {
      if (isFailure(trial))
        return trial.verdict === "slow" ? observeWaste(tracer, trial, [trial.testCase]) : observeFailure(tracer, trial);
      const run = await tracer.run([testCase], { halts: true });
      return run.steps.length > 0 ? { trace: await traceOf(tracer, run) } : {};
    };
    return { ...trial, ...(await Tracer.open(go, runner, code).then(observe).catch(orNothing)) };
  });
}

/** A traced call that has too many steps is halted, and a plain one gives the result. */
export function traceInput(go: Go, request: OneInput): Promise<Result> {
  const { testCase } = request;
  return withRunner(request, async (runner, code) => {
    const tracer = await Tracer.open(go, runner, code).catch(orNothing);
    const run = await tracer?.run([testCase], { halts: true }).catch(orNothing);
    const trace = tracer && run && (await traceOf(tracer, run));
    const isWhole = run && (run.complete || !(run.trial.verdict === "slow" && run.trial.isHalted));
    return { ...(isWhole ? run.trial : await plainly(runner, code, testCase)), trace };
  });
}
