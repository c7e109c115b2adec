// What a check finds, and what it needs of whatever runs a program.

import type { Cause, Limit, Stage, TestCase } from "../engine/methods.ts";
import type { Account, Trace, Waste } from "./account.ts";
import type { Recording, Watch } from "./recording.ts";
import type { Slip } from "./slips/slip.ts";

/** A way of wasting time that can be counted. */
export type Habit = Limit["habit"];

/** What one line had done in one call when it reached its limit. */
export interface Count {
  habit: Habit;
  line: number;
  times: number;
  elements: number;
  longest: number;
  values: number;
}

export interface Wrong {
  verdict: "wrong";
  got: unknown;
  /** `got` as source code would show it: "2" is not 2. */
  gotText: string;
  slip?: Slip;
}

export interface Slow {
  verdict: "slow";
  /** Set when a count ended the call, and not the clock. */
  count?: Count;
  /** It ran out of its batch's fuel or steps, which says nothing about its time. */
  isHalted?: boolean;
}

export interface Crash {
  verdict: "crash";
  message?: string;
  line?: number;
  error?: "recursion" | "out-of-range" | "overflow" | "memory";
  /** Where in compiled code it failed, innermost first. */
  addresses?: number[];
  /** It reached its end with no result, where that is an error. */
  gaveNothing?: boolean;
  slip?: Slip;
}

/** Something of ours, and not of the program's, kept it from a result. */
export interface Undecided {
  verdict: "undecided";
  obstacle:
    | "time"
    | "clock"
    | "browser"
    | "policy"
    | "stack"
    | "depth"
    | "module"
    | "bits"
    | "exceptions"
    | "dialect"
    | "memory";
  message?: string;
  line?: number;
}

export interface Invalid {
  verdict: "invalid";
  reason: "syntax" | "no-solution" | "too-large" | "runtime";
  /** It is empty where the slip says all. */
  message: string;
  line?: number;
  slip?: Slip;
}

export type Outcome = { verdict: "pass" } | Wrong | Slow | Crash | Undecided;

/** What one call did. */
export type Trial = Outcome & {
  testCase: TestCase;
  ms: number;
  /** What it took to make its instance, in a batch that makes one for each call. */
  loadMs?: number;
  /** What its batch had printed by then. */
  output?: string;
  /** The end of what this call printed, if it failed. */
  printed?: string;
  /** It happened outside `solution`, so the input is not to blame. */
  loading?: boolean;
  /** In a batch that has a watch. */
  recording?: Recording;
};

export type Failure = (Wrong | Slow | Crash) & {
  testCase: TestCase;
  /** The call that left state behind, when the failure needs one. */
  earlier?: TestCase;
  printed?: string;
};

/** It fills in after the verdict, as far as the evidence goes. */
export interface Explanation {
  /** The run on the failing input or, for a slow program, on a small one. */
  trace?: Trace;
  account?: Account;
  waste?: Waste;
  /** `form` chooses among the wordings of its advice. */
  cause?: Cause & { line?: number; count?: Count; form?: string };
  /** The whole source after a repair, which has passed a complete check. */
  fix?: string;
  /** Where that repair changes it. */
  fixLine?: number;
  /** An edit that mends this failure, where none was found that mends the program. Without `stillFails`, its
   * check has not ended. */
  step?: { source: string; line: number; stillFails?: Failure };
  /** The bounds within which its answers were right, as Go's `Narrowness` names them, if nothing mends it. */
  narrowness?: string;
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

export type Finding =
  | (Failure & Explanation)
  /** It failed outside `solution`. */
  | ((Slow | Crash) & { testCase?: undefined })
  | ({ verdict: "pass"; testCase?: undefined } & Coverage)
  | (Undecided & { testCase?: TestCase } & Coverage)
  | (Invalid & { testCase?: undefined });

/** The public code of each reason for a note. */
export const NOTE_CODES = {
  include: "missing-include",
  input: "reads-input",
  "sized-array": "not-portable",
  narrowing: "not-portable",
  clash: "not-portable",
  "other-cpp": "not-portable",
  "newer-python": "not-portable",
  annotation: "not-portable",
  typescript: "not-portable",
  module: "not-portable",
  "own-test": "not-portable",
  "class-name": "not-portable",
  "public-class": "not-portable",
  package: "not-portable",
  "newer-java": "not-portable",
} as const;

/** A line that runs here, but may keep the judge from compiling or loading the program. */
export interface Note {
  reason: keyof typeof NOTE_CODES;
  line: number;
  /** The name or the construct that it is about. */
  subject?: string;
  /** For a missing include. */
  header?: string;
}

export type Report = Finding & {
  /** Every core case got a result. */
  complete: boolean;
  /** What it ran on, if it ran in the page. */
  runtime?: string;
  output?: string;
  /** By line. */
  notes?: Note[];
};

export const isFailure = <T extends Finding | Trial>(finding: T): finding is T & Failure & Explanation =>
  finding.testCase !== undefined && finding.verdict !== "pass" && finding.verdict !== "undecided";

/** It ran out of time or memory. */
export const isWasteful = (failure: Failure): boolean =>
  failure.verdict === "slow" || (failure.verdict === "crash" && failure.error === "memory");

/** It ended with no result at all. */
export const gaveNothing = (failure: Failure): boolean =>
  failure.verdict === "wrong"
    ? ["None", "undefined", "void"].includes(failure.gotText)
    : failure.verdict === "crash" && !!failure.gaveNothing;

/** Left-over state counts as a wrong answer, also where it makes the second call crash. */
export const verdictOf = (finding: Finding): Finding["verdict"] =>
  isFailure(finding) && finding.earlier ? "wrong" : finding.verdict;

/** It passed every core case in a new instance, and fails only after another call. */
export const isRightAlone = (report: Report): boolean => isFailure(report) && !!report.earlier && report.complete;

export const slipOf = (finding: Finding | Trial): Slip | undefined => ("slip" in finding ? finding.slip : undefined);

/** The runtime's or the compiler's own words, and the line that they or its slip are about. */
export function complaintOf(finding: Finding): { message?: string; line?: number } {
  const { verdict } = finding;
  const { message, line } = verdict === "crash" || verdict === "undecided" || verdict === "invalid" ? finding : {};
  return { message, line: slipOf(finding)?.line ?? line };
}

/** Ends a check early: the program cannot be called at all. */
export class Unusable extends Error {
  constructor(readonly finding: Invalid | Undecided | Crash) {
    super(finding.message);
  }
}

export const NO_SOLUTION: Invalid = {
  verdict: "invalid",
  reason: "no-solution",
  message: "There is no function named solution.",
};

export const invalidFor = (slip: Slip, message = ""): Invalid => {
  return { verdict: "invalid", reason: "syntax", message, line: slip.line, slip };
};

/** There is a `solution`, but it does not take three numbers or give one. */
export const WRONG_SIGNATURE = invalidFor({ kind: "signature" });
export const TOO_LONG = invalidFor({ kind: "too-long" });

/** How browsers say that their own stack is full. */
export const FULL_STACK = /call stack|too much recursion/;

/**
 * What one call may make in arrays of at least that length, in the languages whose arrays are the browser's.
 * A sound solution may make a shorter one on each of its 500,000 levels.
 */
export const ALLOCATION = { mostBytes: 2 ** 30, shortest: 10_000 };

export const overAllocated = (line?: number): Crash => ({
  verdict: "crash",
  error: "memory",
  message: "One call made over 1 GB of arrays.",
  line,
  slip: { kind: "allocation", line },
});

export const isOverAllocated = (finding: Finding | Trial): boolean => slipOf(finding)?.kind === "allocation";

export const TOO_LARGE: Invalid = { verdict: "invalid", reason: "too-large", message: "The source is over 256 KB." };

/** Calls that run one after another, until one does not pass. */
export interface Batch {
  cases: TestCase[];
  /** The share of the runner's `callLimitMs` that each call gets. The default is all of it. */
  limitShare?: number;
  /** Whether each call gets a new instance of the program. The first always does. */
  fresh?: boolean;
  /** Go on after a wrong answer or a crash. */
  keepGoing?: boolean;
  /** For a program that has been given `trace/`'s calls. */
  watch?: Watch;
  /** Which of the sources that were compiled together. */
  variant?: number;
  /** How many times one call may reach `minopsTick`. */
  fuel?: number;
}

export interface Program {
  /** It names a number near the problem's limit, so it may work through a whole table even for a small input. */
  readonly mayFillTable: boolean;
  /** Throws Unusable. */
  run(batch: Batch, onTrial?: (trial: Trial) => void): Promise<Trial[]>;
  /** Adds what costs too much to find for every failure, such as a line in compiled code. */
  examine(trial: Trial): Promise<Trial>;
  /** Tells of each note that its text shows, and then of those that its runs show. A note may come twice. */
  review(onNote: (note: Note) => void): Promise<void>;
}

export interface Runner {
  /** How long one call may take on the machine of docs/measurements.md. */
  readonly callLimitMs: number;
  /** The sum of y over the large cases that shrinking may try. */
  readonly shrinkingBudget: number;
  /** How many times as long as that machine this device takes just now. */
  pace(): Promise<number>;
  /** A call ends as slow when one of its lines reaches one of the limits. Throws Unusable. */
  compile(source: string, limits: Limit[]): Promise<Program>;
  /** Several edits of one program, at far less cost than each alone. Undefined for one that does not compile so. */
  compileVariants(sources: string[]): Promise<(Pick<Program, "run"> | undefined)[]>;
  /** Times a sound solution in this runtime, once. Returns true if calls now get more time. */
  calibrate(): Promise<boolean>;
}
