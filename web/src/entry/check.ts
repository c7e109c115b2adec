import { load } from "#engine";
import type { CheckOptions, CheckResult, TraceResult } from "../../types/minops-check.js";
import type { Result, SourceLanguage } from "../checker/index.ts";
import {
  isLanguageId,
  LANGUAGE_IDS,
  LARGEST_INPUT,
  languageOfPaste,
  messageOf,
  obstacles,
  resultOf,
  runCheck,
  traceInput,
} from "../checker/index.ts";
import { toProblem } from "../engine/arguments.ts";
import { refusal } from "../engine/errors.ts";
import type { Go, TestCase } from "../engine/methods.ts";
import { goOf } from "../engine/results.ts";
import type { RuntimeSource } from "../load/runtime.ts";
import { folderAt } from "../load/script.ts";

/** With one argument it settles within 30 s, the engine's start included. */
const PLAIN_LIMIT_MS = 28_000;
/** With options it settles within 90 s of the runtime's start. */
const LIMIT_MS = 85_000;

export async function check(source: string, options?: CheckOptions): Promise<CheckResult> {
  const called = performance.now();
  const { language, runtimes } = requestOf("check", source, options);
  const go = goOf(await load());
  const limitMs = options ? LIMIT_MS : called + PLAIN_LIMIT_MS - performance.now();
  const runsHere = language !== "other";
  const run = options && runsHere ? language : "javascript";
  const report = await runCheck(go, { source, language: run, runtimes, limitMs });
  // A look at the text can mistake JavaScript for another language, but a parser cannot.
  if (run === language || report.verdict !== "invalid" || report.reason !== "syntax") return resultOf(report, run);
  const advice = runsHere ? 'Pass { language: "auto" } to run it.' : "This language cannot run in a page.";
  return { verdict: "invalid", language, complete: false, message: `This is not JavaScript or TypeScript. ${advice}` };
}

export async function trace(source: string, input: unknown, options?: CheckOptions): Promise<TraceResult> {
  const { language, runtimes } = requestOf("trace", source, options);
  if (!Array.isArray(input) || input.length !== 3) throw refusal("input", "wrong-type", "must be [x, y, n]");
  const go = goOf(await load());
  const testCase = testCaseOf(go, input);
  const runsHere = language !== "other";
  const result = await traceInput(go, { source, language: runsHere ? language : "javascript", runtimes, testCase });
  const isForeign = !runsHere && result.verdict === "invalid" && result.reason === "syntax";
  const steps = (result.trace?.steps ?? []).map(({ line, depth, variables }) => ({
    line,
    depth,
    variables: Object.fromEntries(variables.map(([name, { text }]) => [name, text])),
  }));
  const moves = result.trace?.search?.moves.map(({ op, from, to, deeds: [{ step }, keeping] }) => ({
    step,
    op,
    from,
    to,
    kept: !!keeping,
  }));
  return {
    expected: testCase[3],
    ...(isForeign ? { message: "This language cannot run in a page." } : endOf(result, testCase)),
    complete: result.trace?.complete ?? false,
    steps,
    ...(moves && { moves }),
  };
}

function testCaseOf(go: Go, [x, y, n]: unknown[]): TestCase {
  const { ops, ...problem } = go.minOps(toProblem(x, y, n));
  for (const [name, value] of Object.entries(problem))
    if (Number(value) > LARGEST_INPUT) throw refusal(name, "out-of-range", `must be from 1 to ${LARGEST_INPUT}`);
  return [problem.x, problem.y, problem.n, ops].map(Number) as TestCase;
}

function endOf(result: Result, [, , , expected]: TestCase): Pick<TraceResult, "got" | "message"> {
  if (result.verdict === "pass" || result.verdict === "wrong")
    return { got: result.verdict === "pass" ? expected : result.got };
  if (result.verdict === "slow") return { message: `It had not ended after ${(result.ms / 1000).toFixed(1)} s.` };
  if (result.verdict !== "undecided") return { message: messageOf(result) ?? "It crashed." };
  return { message: obstacles.en[result.obstacle] + (result.message ? ` (${result.message})` : "") };
}

function requestOf(
  name: string,
  source: unknown,
  options: unknown,
): { language: SourceLanguage; runtimes: RuntimeSource } {
  if (typeof source !== "string") throw refusal("source", "wrong-type", "must be text");
  const { language = "auto", runtimes = "" } = checked(options);
  if (typeof document === "undefined") throw new Error(`${name} needs a browser page for its sandbox`);
  const folder = runtimes ? folderAt(runtimes) : besideThisFile("runtimes/");
  // Only a copy of the app stores anything. Its service worker stands beside the runtimes.
  const keep = serviceWorkerUrl() === new URL("../minops-sw.js", folder).href;
  return { language: language === "auto" ? languageOfPaste(source) : language, runtimes: { folder, keep } };
}

function checked(options: unknown = {}): CheckOptions {
  if (typeof options !== "object" || options === null) throw refusal("options", "wrong-type", "must be an object");
  const { language = "auto", runtimes = "" } = options as Record<string, unknown>;
  if (language !== "auto" && !isLanguageId(language))
    throw refusal("language", "out-of-range", `must be one of auto, ${LANGUAGE_IDS.join(", ")}`);
  if (typeof runtimes !== "string" && !(runtimes instanceof URL))
    throw refusal("runtimes", "wrong-type", "must be an address");
  return options;
}

/** In two steps, so that a bundler does not look for the folder. */
function besideThisFile(name: string): string {
  const own = import.meta.url;
  return new URL(name, /^(https?|file):/.test(own) ? own : document.baseURI).href;
}

function serviceWorkerUrl(): string | undefined {
  try {
    return navigator.serviceWorker.controller?.scriptURL;
  } catch {
    return undefined;
  }
}
