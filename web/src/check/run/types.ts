import type { Cause, Limit, Stage, TestCase } from "../../engine/methods.ts";
import type { SourceLanguage } from "../source/language.ts";

/** What of our own, not of the program's, kept a call from its result. */
export type Obstacle = "time" | "stack" | "module" | "long" | "exceptions" | "dialect" | "memory";

/** What one line did in one call, by the time that it reached its limit. */
export interface Count {
  site: number;
  times: number;
  elements: number;
  longest: number;
  values: number;
}

export interface Outcome {
  verdict: "pass" | "wrong" | "slow" | "crash" | "undecided";
  got?: unknown;
  /** `got` as source code would show it: "2" is not 2. */
  gotText?: string;
  message?: string;
  line?: number;
  error?: "recursion" | "out-of-range" | "overflow" | "memory";
  /** For C++: where in the compiled code it failed, innermost first. */
  addresses?: number[];
  obstacle?: Obstacle;
  count?: Count & { habit?: Limit["habit"]; line?: number };
  /** It happened outside `solution`, so no input is to blame. */
  loading?: boolean;
}

/** What one call did. */
export interface Trial extends Outcome {
  testCase: TestCase;
  ms: number;
}

export interface Batch {
  cases: TestCase[];
  /** Start no call after this long; the first always runs. */
  millis?: number;
  /** Whether each call gets a new instance of the program. The first always does. */
  fresh?: boolean;
  /** Go on after a wrong answer or a crash. */
  keepGoing?: boolean;
}

/** A line that is counted: the limit that ends the call, and the length below which a list is not counted. */
export interface Counter extends Omit<Limit, "habit"> {
  shortest: number;
}

export type PageMessage<Program = unknown> =
  { type: "start"; archive?: ArrayBuffer } | { type: "run"; program: Program; counters: Counter[]; batch: Batch };

export type WorkerMessage =
  | { type: "started" | "loading" | "loaded" | "done" }
  | { type: "broken"; message: string }
  | { type: "unusable"; finding: Finding }
  | { type: "trial"; trial: Trial }
  | { type: "counted"; count: Count }
  | { type: "output"; text: string };

export interface Finding extends Partial<Omit<Trial, "verdict">> {
  verdict: Outcome["verdict"] | "invalid";
  invalid?: "syntax" | "no-solution" | "too-large" | "runtime";
  /** The call that left the state behind, when the failure needs one. */
  earlier?: TestCase;
}

export interface Report extends Finding {
  language: SourceLanguage;
  /** Every core case got a result. */
  complete: boolean;
  /** What it ran on. */
  runtime?: string;
  output?: string;
  /** The cases that it passed, by kind. */
  passed?: Partial<Record<Stage["kind"], TestCase[]>>;
  slowest?: Trial;

  // The rest fills in after the verdict.
  cause?: Cause & { line?: number };
  /** The whole source after a repair, which has passed a complete check. */
  fix?: string;
  /** The last value on the right path that the program is right about, and the next one. */
  missed?: [right: TestCase, wrong: Trial];
  growth?: Trial[];
}

/** Ends a check early: the program cannot be called at all. */
export class Unusable extends Error {
  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

export const NO_SOLUTION: Finding = {
  verdict: "invalid",
  invalid: "no-solution",
  message: "There is no function named solution.",
};

export const failed = ({ verdict }: Finding): boolean =>
  verdict === "wrong" || verdict === "crash" || verdict === "slow";
