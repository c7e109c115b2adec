// Wraps a solution in a test program for the judge's editor, or the learner's own machine. That program
// decides nothing: it makes these calls, and prints the results that were not the expected ones.

import type { Go, Stage, TestCase } from "../../engine/methods.ts";
import type { Language as Wording } from "../../language/language.ts";
import type { Route } from "../languages/language.ts";
import { hashOf } from "../source/hash.ts";
import { words } from "./words.ts";

/**
 * The test programs know each mode by its index. A failure ends all calls but the probes, whose results together
 * name a mistake. A call after the previous one shares its instance, which shows state that is left over.
 */
const MODES = ["alone", "probe", "after previous"] as const;

export interface Call {
  testCase: TestCase;
  mode: (typeof MODES)[number];
  kind: Stage["kind"];
}

/** The first of the small cases, so that a failure is the smallest where it can be. */
const TINY = 20;
/** The judge stops a run after 10 s, and then shows no output. A busy one needs seconds to start and end it. */
const SECONDS_ON_JUDGE = 6.5;
/** The probes end after this long, or at more different results than any one mistake gives. */
const PROBING = { ms: 2000, results: 80 };

export function routeCalls(go: Go): Call[] {
  const plan = go.plan();
  const [spread, ...large] = plan.filter(({ rounds }) => rounds.length === 0);
  const small = [...new Map([...plan[0].cases.slice(0, TINY), ...spread.cases].map((one) => [`${one}`, one])).values()];
  const calls = (cases: TestCase[], mode: Call["mode"], kind: Call["kind"] = "small"): Call[] =>
    cases.map((testCase) => ({ testCase, mode, kind }));
  return [
    ...calls(small, "alone"),
    ...calls(go.probes(), "probe"),
    ...large.flatMap(({ cases, kind }) => calls(cases, "alone", kind)),
    // Last, so that a program which fails here is known to be right on its own.
    ...calls(small.slice(0, 1), "alone"),
    ...calls(small.slice(1), "after previous"),
  ];
}

const rowsOf = (calls: Call[]): string => calls.map(({ testCase, mode }) => [testCase, MODES.indexOf(mode)]).join();

/**
 * Tells one test program's output from another's. It covers the calls too, since results name them by number.
 * White space at the ends of lines is no difference.
 */
export function idOf(calls: Call[], source: string): string {
  return hashOf(rowsOf(calls) + source.replace(/[ \t]+$/gm, "").trimEnd());
}

export function testProgram(route: Route, calls: Call[], solution: string, wording: Wording): string {
  return route.testProgram(solution, {
    ...words[wording],
    ID: idOf(calls, solution),
    CALLS: rowsOf(calls),
    SECONDS: String(SECONDS_ON_JUDGE),
    PROBING: String(PROBING.ms),
    RESULTS: String(PROBING.results),
  });
}
