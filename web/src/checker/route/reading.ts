// Reads what a test program printed, among whatever else the judge showed.

import type { Evidence, Go, TestCase } from "../../engine/methods.ts";
import { suspectsIn } from "../causes/counting.ts";
import { formOf, lineOfCause } from "../causes/index.ts";
import { evidenceOf, observationOf } from "../evidence.ts";
import type { Code } from "../languages/language.ts";
import {
  complaintOf,
  type Explanation,
  type Failure,
  type Invalid,
  NO_SOLUTION,
  type Note,
  type Outcome,
  type Passed,
  type Report,
} from "../model.ts";
import { diagnosed } from "../slips/diagnose.ts";
import { compileErrorIn } from "./compile-error.ts";
import { type Call, idOf, routeCalls } from "./program.ts";
import { words } from "./words.ts";

export type Reading =
  | { kind: "report"; report: Report }
  /** The judge ended the run, and showed its own message in place of the output. */
  | { kind: "ended"; report: Report }
  /** `testCase` is the last input that was started. */
  | { kind: "cut"; testCase?: TestCase }
  /** It has a report if the compiler's first error can be read. */
  | { kind: "compile-error"; report?: Report }
  | { kind: "other-code" | "nothing" };

/** minops/2/id/probes answered/, then verdict:detail:line=call,call,…/ for each way that calls failed, then end */
const RESULT =
  /minops\/2\/([\da-f]{8})\/(\d+)\/((?:(?:wrong|crash|slow|undecided|invalid|note):[^/:]*:\d*=[\d,]+\/)*)end/g;

/** How the test programs start a failure, without spaces. It has the judge's words, but is not the judge's message. */
const HEADLINES = Object.values(words).flatMap(({ WRONG, CRASH, SLOW }) =>
  [WRONG, CRASH, SLOW].map((headline) => `${headline.replaceAll(" ", "")}:x=`),
);

/** With a terminal's colour codes. */
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]|\p{Cc}\[[\d;]*m/gu;

/** What the judge says in place of the output. */
const TIME_OUT = /실행\s*시간이\s*[\d.]+\s*초를\s*초과|시간\s*초과|timed?\s*out|time\s+limit/i;
const NO_MEMORY = /(?:java\.lang\.)?OutOfMemoryError(?::[\w ]*)?|\bMemoryError|std::bad_alloc|메모리\s*초과/;
const CRASH = /signal:\s*[a-z][a-z ]*(?:\(core\s+dumped\))?|StackOverflowError|런타임\s*에러/i;

const plain = (pasted: string): string => pasted.normalize("NFKC").replace(INVISIBLE, "");
const withSlip = (report: Report, code: Code): Report => ({ complete: false, ...diagnosed(report, code) });

function judgesWord(pasted: string): Report | undefined {
  const text = plain(pasted);
  const [memory, crash] = [NO_MEMORY.exec(text)?.[0], CRASH.exec(text)?.[0]];
  const message = (memory ?? crash)?.replace(/\s+/g, " ").trim();
  if (message) return { verdict: "crash", message, error: memory ? "memory" : undefined, complete: false };
  return TIME_OUT.test(text) ? { verdict: "slow", complete: false } : undefined;
}

export function readOutput(go: Go, pasted: string, code: Code): Reading {
  // A narrow window or a chat may break the line anywhere.
  const output = plain(pasted).replace(/\s/g, "");
  const calls = routeCalls(go);
  const id = idOf(calls, code.source);
  const result = [...output.matchAll(RESULT)].filter((match) => match[1] === id).at(-1);
  const report = result && reportOf(go, code, calls, Number(result[2]), result[3]);
  if (report) return { kind: "report", report: { ...withSlip(report, code), notes: notesIn(result[3]) } };

  const ids = Array.from(output.matchAll(/minops(?:\/\d\/)?([\da-f]{8})/g), (match) => match[1]);
  if (ids.length > 0 && !ids.includes(id)) return { kind: "other-code" };
  const started = [...output.matchAll(/\((\d+,\d+,\d+)\)/g)].flatMap(
    ([, input]) => calls.find(({ testCase }) => testCase.slice(0, 3).join() === input) ?? [],
  );
  const hasResultBegun = [...HEADLINES, "minops/"].some((start) => output.includes(start));
  if (ids.length > 0 || hasResultBegun || started.length > 1) {
    // Once the result has begun, the run itself was not stopped.
    return { kind: "cut", testCase: /x=\d|minops\//.test(output) ? undefined : started.at(-1)?.testCase };
  }
  // A compiler quotes the learner's lines, which may hold any words.
  if (/:\d+:(fatal)?error:/.test(output)) {
    const error = compileErrorIn(plain(pasted), code);
    return { kind: "compile-error", report: error && withSlip({ ...error, complete: false }, code) };
  }
  const ended = judgesWord(pasted);
  if (ended) return { kind: "ended", report: ended };
  return { kind: /error:|Error:/.test(output) ? "compile-error" : "nothing" };
}

/** Undefined for results that no test program prints. */
function reportOf(go: Go, code: Code, calls: Call[], probesAnswered: number, results: string): Report | undefined {
  const outcomes = new Map<number, Outcome | Invalid>();
  for (const [, verdict, detail, line, indexes] of results.matchAll(/(?<!\w)(?!note)(\w+):([^:/]*):(\d*)=([\d,]+)/g))
    for (const index of indexes.split(",")) outcomes.set(Number(index), outcomeOf(code, verdict, detail, line));
  if (outcomes.size === 0) return { verdict: "pass", complete: true, passed: passedOf(calls) };

  const [[first, outcome]] = outcomes;
  if (outcome.verdict === "invalid") return { ...outcome, complete: false };
  const { testCase, mode } = calls[first] ?? {};
  if (!testCase || outcome.verdict === "pass" || (outcome.verdict === "wrong" && outcome.got === testCase[3]))
    return undefined;
  const earlier = mode === "after previous" ? calls[first - 1].testCase : undefined;
  const finding = { ...outcome, testCase, earlier };
  if (finding.verdict === "undecided") return { ...finding, complete: false };
  const probed = calls.flatMap(({ testCase, mode }, i) => {
    const own = outcomes.get(i) ?? { verdict: "pass" };
    return mode === "probe" && own.verdict !== "invalid" ? [observationOf({ ...own, testCase })] : [];
  });
  const evidence = { ...evidenceOf(code, finding), probed: probed.length === probesAnswered ? probed : [] };
  return { ...finding, complete: earlier !== undefined, cause: causeOf(go, code, finding, evidence) };
}

function notesIn(results: string): Note[] {
  const noted = results.matchAll(/note:(input|own-test):(\d+)/g);
  return Array.from(noted, ([, reason, line]) => ({ reason: reason as Note["reason"], line: Number(line) }));
}

/** The name of a syntax error may have its message after a dot, with each sign as in an address. */
const decoded = (detail: string): string =>
  detail.replace(".", ": ").replace(/%([\da-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

function outcomeOf({ language }: Code, verdict: string, detail: string, lineText: string): Outcome | Invalid {
  const line = Number(lineText) || undefined;
  if (verdict === "invalid")
    return detail === "solution" ? NO_SOLUTION : { verdict, reason: "syntax", message: decoded(detail), line };
  if (verdict === "slow") return { verdict };
  if (verdict === "undecided") return { verdict, obstacle: "time" };
  if (verdict === "wrong") {
    const got = detail === "inf" ? Infinity : /^-?[\d.]+$/.test(detail) ? Number(detail) : detail;
    return { verdict, got, gotText: detail };
  }
  const error = language.route?.errors[detail];
  // What follows a dot only sets an error apart from others of its name.
  const message = detail.replace(/\..*/, "");
  return error === "module" ? { verdict: "undecided", obstacle: error } : { verdict: "crash", message, error, line };
}

function passedOf(calls: Call[]): Passed {
  const passed: Passed = {};
  for (const { kind, testCase, mode } of calls)
    if (mode === "alone" && !passed[kind]?.includes(testCase)) passed[kind] = [...(passed[kind] ?? []), testCase];
  return passed;
}

function causeOf(go: Go, code: Code, failure: Failure, evidence: Evidence): Explanation["cause"] {
  const suspects = suspectsIn(code, go.limits());
  const { cause } = go.explain({ ...evidence, suspected: [...new Set(suspects.map(({ habit }) => habit))] });
  if (!cause) return undefined;
  const seenAt = complaintOf(failure).line ?? suspects.find(({ habit }) => habit === cause.id)?.line;
  const line = (failure.earlier ? undefined : seenAt) ?? lineOfCause(cause.id, code);
  return { ...cause, line, form: formOf(cause.id, code) };
}
