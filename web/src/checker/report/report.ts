// What a whole check finds.

import type { Approach, Cause, Stage, TestCase } from "../../engine/methods.ts";
import type { Finding, Overrun, Trace, Waste } from "./finding.ts";
import type { Count, Crash, Failure, Invalid, Slow, Trial, Undecided, Unusable } from "./outcome.ts";
import type { Slip } from "./slip.ts";

/** It fills in after the verdict, as far as the evidence goes. */
export interface Explanation {
  /** The run on the failing input or, for a slow program, on a small one. */
  trace?: Trace;
  /** A trace was tried, and there is none. */
  isUntraced?: boolean;
  finding?: Finding;
  waste?: Waste;
  overrun?: Overrun;
  /** A failing run that makes a better picture than the trace. The key is there once one has been looked for. */
  larger?: Failure & Explanation;
  /** A note that the trace has given rise to. */
  doubt?: Note;
  approach?: Approach;
  /** `form` chooses among its wordings. Its advice waits until the change that it names is known to do no harm. */
  cause?: Cause & { line?: number; count?: Count; form?: string; isAdvised: boolean };
  /** The faults that show, one after another, once this one is mended. Their lines are those of the learner's code. */
  behind?: (Failure & Explanation)[];
  /** The whole source after an edit, which has passed a complete check. */
  fix?: string;
  /** Where that edit changes it. */
  fixLine?: number;
  /** An edit that mends this failure, where none was found that mends the program. Without `stillFails`, its
   * check has not ended. */
  partialFix?: { source: string; line: number; stillFails?: Failure };
  /** Smaller inputs of the shape that is too slow. */
  growth?: Trial[];
}

export type Passed = Partial<Record<Stage["kind"], TestCase[]>>;

/** How far a check got without a failure. */
export interface Coverage {
  passed?: Passed;
  slowest?: Trial;
  /** What a sound solution in the same language took on the slowest input. */
  referenceMs?: number;
}

/** A verdict, with what belongs to it. */
export type Judgement =
  | (Failure & Explanation)
  /** It failed outside `solution`. */
  | ((Slow | Crash) & { testCase?: undefined })
  | ({ verdict: "pass"; testCase?: undefined } & Coverage)
  | (Undecided & { testCase?: TestCase } & Coverage)
  | (Invalid & { testCase?: undefined });

/** A line that runs here, but may fail or do something else on the judge. */
export interface Note {
  reason:
    | ("input" | "own-test" | "fails-loading" | "slow-loading")
    /** It runs there too, but may get other results. */
    | ("order" | "logarithm")
    | ("include" | "sized-array" | "narrowing" | "clash" | "other-cpp")
    | ("newer-python" | "annotation")
    | ("typescript" | "module")
    | ("class-name" | "public-class" | "package" | "newer-java");
  line: number;
  /** The name or the construct that it is about. */
  subject?: string;
  /** For a missing include. */
  header?: string;
}

export type Report = Judgement & {
  /** Every core case got a result. */
  complete: boolean;
  /** What it ran on, if it ran in the page. */
  runtime?: string;
  output?: string;
  /** By line. */
  notes?: Note[];
};

export const isFailure = <T extends Judgement | Trial>(judgement: T): judgement is T & Failure & Explanation =>
  judgement.testCase !== undefined && judgement.verdict !== "pass" && judgement.verdict !== "undecided";

/** Left-over state counts as a wrong answer, also where it makes the second call crash. */
export const verdictOf = (judgement: Judgement): Judgement["verdict"] =>
  isFailure(judgement) && judgement.earlier ? "wrong" : judgement.verdict;

/** It passed every core case in a new instance, and fails only after another call. */
export const isRightAlone = (report: Report): boolean => isFailure(report) && !!report.earlier && report.complete;

/** The causes that come with an approach, and go with it. */
const SYMPTOMS: Cause["id"][] = ["greedy", "first-arrival", "recursion", "no-visited"];

export const isSymptom = ({ cause }: Explanation): boolean => !!cause && SYMPTOMS.includes(cause.id);

/** No fix is known, and a run shows why that way of going about it fails. */
export function isApproachAtFault(found: Explanation): boolean {
  const { approach, fix, behind = [] } = found;
  return !!approach && !approach.isSound && !fix && (approach.flaws.length > 0 || [found, ...behind].some(isSymptom));
}

export const slipOf = (judgement: Judgement | Trial): Slip | undefined =>
  "slip" in judgement ? judgement.slip : undefined;

/** The runtime's or the compiler's own words, and the line that they or its slip are about. */
export function complaintOf(judgement: Judgement): { message?: string; line?: number } {
  const { verdict } = judgement;
  const { message, line } = verdict === "crash" || verdict === "undecided" || verdict === "invalid" ? judgement : {};
  return { message, line: slipOf(judgement)?.line ?? line };
}

export const isOverAllocated = (judgement: Judgement | Trial): boolean => slipOf(judgement)?.kind === "allocation";

/** What a call on one input did, or why there was none. */
export type Result = (Trial | Unusable["judgement"]) & Pick<Explanation, "trace" | "finding" | "waste" | "overrun">;
