// Reads what a test program printed, among whatever else the judge showed.

import type { Go, TestCase } from "../../engine/methods.ts";
import { evidenceOf, type Failure } from "../run/evidence.ts";
import { type Finding, failed, NO_SOLUTION, type Outcome, type Report } from "../run/types.ts";
import { sitesOf } from "../syntax/habits.ts";
import { lineOfMistake } from "../syntax/repairs.ts";
import { Syntax } from "../syntax/tree.ts";
import { idOf, type RouteLanguage, routeCases } from "./program.ts";

export type Reading =
  | { kind: "report"; report: Report }
  /** `testCase` is the last input that was started. */
  | { kind: "cut"; testCase?: TestCase }
  | { kind: "other-code" | "compile-error" | "nothing" };

/** minops/1/id/verdict/x,y,n/detail/line/earlier x,y,n/tally/end */
const RESULT =
  /minops\/1\/([\da-f]{8})\/(pass|wrong|crash|slow|undecided|invalid)\/([\d,]*)\/([^/]*)\/(\d*)\/([\d,]*)\/([\d,]*)\/end/g;
const ERRORS: Record<string, Outcome["error"]> = {
  IndexError: "out-of-range",
  ArrayIndexOutOfBoundsException: "out-of-range",
  RecursionError: "recursion",
  StackOverflowError: "recursion",
  MemoryError: "memory",
  OutOfMemoryError: "memory",
};

export function readOutput(go: Go, pasted: string, language: RouteLanguage, source: string): Reading {
  // A narrow window or a chat may break the line anywhere.
  const output = pasted.normalize("NFKC").replace(/[\s\u200b-\u200f\u2060\ufeff]/g, "");
  const id = idOf(source);
  const { small, probes, large } = routeCases(go);
  const known = [...small, ...probes, ...large.flatMap(({ cases }) => cases)];
  const caseOf = (input = ""): TestCase | undefined => known.find((testCase) => testCase.slice(0, 3).join() === input);

  const result = [...output.matchAll(RESULT)].filter((match) => match[1] === id).at(-1);
  const finding = result && findingOf(result.slice(2), caseOf);
  if (finding) {
    const report: Report = { ...finding, language, complete: finding.verdict === "pass" };
    if (report.complete)
      report.passed = { small, ...Object.fromEntries(large.map(({ kind, cases }) => [kind, cases])) };
    if (failed(report)) report.cause = causeOf(go, report as Failure, result[7], new Syntax(language, source));
    return { kind: "report", report };
  }
  const ids = Array.from(output.matchAll(/minops(?:\/1\/)?([\da-f]{8})/g), (match) => match[1]);
  if (ids.length > 0 && !ids.includes(id)) return { kind: "other-code" };
  const started = Array.from(output.matchAll(/\((\d+,\d+,\d+)\)/g), (match) => caseOf(match[1])).filter(Boolean);
  if (ids.length > 0 || output.includes("minops/") || started.length > 1) {
    // Once the result has begun, the run itself was not stopped.
    return { kind: "cut", testCase: /x=\d|minops\//.test(output) ? undefined : started.at(-1) };
  }
  return { kind: /error:|Error:/.test(output) ? "compile-error" : "nothing" };
}

function findingOf(
  [verdict, input, detail, line, before]: string[],
  caseOf: (input: string) => TestCase | undefined,
): Finding | undefined {
  const [testCase, earlier, where] = [caseOf(input), caseOf(before), line ? { line: Number(line) } : {}];
  if (verdict === "pass") return { verdict };
  if (verdict === "invalid")
    return detail === "solution" ? NO_SOLUTION : { verdict, invalid: "syntax", message: detail, ...where };
  if (!testCase) return undefined;
  if (verdict === "slow") return { verdict, testCase };
  if (verdict === "undecided" || detail === "ModuleNotFoundError")
    return { verdict: "undecided", obstacle: detail ? "module" : "time", testCase };
  if (verdict === "crash")
    return {
      verdict: earlier ? "wrong" : verdict,
      testCase,
      earlier,
      message: detail.replace(".pop", ""),
      error: ERRORS[detail],
      ...where,
    };
  const got = detail === "inf" ? Infinity : /^-?[\d.]+$/.test(detail) ? Number(detail) : detail;
  return got === testCase[3] ? undefined : { verdict: "wrong", testCase, earlier, got, gotText: detail };
}

function causeOf(go: Go, failure: Failure, tally: string, syntax: Syntax): Report["cause"] {
  const [same, failures, stood, wrapped, hash] = tally.split(",").map(Number);
  const suspects = syntax.language === "java" ? sitesOf(syntax, ["shift", "list-search", "sort"]) : [];
  const { cause } = go.explain({
    ...evidenceOf(failure),
    suspected: [...new Set(suspects.map(({ habit }) => habit))],
    probed: [same, failures, stood, wrapped, hash].every(Number.isSafeInteger)
      ? { same, failures, stood, wrapped, hash }
      : undefined,
  });
  if (!cause) return undefined;
  const line = failure.earlier ? undefined : (failure.line ?? suspects.find(({ habit }) => habit === cause.id)?.line);
  return { ...cause, line: line ?? lineOfMistake(cause.id, syntax) };
}
