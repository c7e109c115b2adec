// How a call of a program may end, and why there may be no call at all.

import type { Limit, TestCase, Work } from "../../engine/methods.ts";
import type { obstacles } from "./obstacles.ts";
import type { Recording } from "./recording.ts";
import type { Slip } from "./slip.ts";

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

export type Rung = Work & { y: number };

export interface Wrong {
  verdict: "wrong";
  got: unknown;
  /** `got` as source code would show it: "2" is not 2. */
  gotText: string;
  slip?: Slip;
}

export interface Slow {
  verdict: "slow";
  /** How long it had run, where that was measured. */
  ms?: number;
  /** Set when a count ended the call, and not the clock. */
  count?: Count;
  /** Set when the call was ended early, since its counted work had grown so on smaller inputs of its shape. */
  outgrew?: [from: Rung, to: Rung];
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
  obstacle: keyof typeof obstacles.en;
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
  /** Of a program that has counters. */
  work?: Work;
  /** In a batch that has a watch. */
  recording?: Recording;
};

export type Failure = (Wrong | Slow | Crash) & {
  testCase: TestCase;
  /** The call that left state behind, when the failure needs one. */
  earlier?: TestCase;
  printed?: string;
};

/** It ran out of time or memory. */
export const isWasteful = (failure: Failure): boolean =>
  failure.verdict === "slow" || (failure.verdict === "crash" && failure.error === "memory");

/** It ended with no result at all. */
export const gaveNothing = (failure: Failure): boolean =>
  failure.verdict === "wrong"
    ? ["None", "undefined", "void"].includes(failure.gotText)
    : failure.verdict === "crash" && !!failure.gaveNothing;

/** Ends a check early: the program cannot be called at all. */
export class Unusable extends Error {
  constructor(readonly judgement: Invalid | Undecided | Crash) {
    super(judgement.message);
  }
}

/** For `catch`. Any other error goes on. */
export const ifUnusable =
  <T>(instead: () => T) =>
  (error: unknown): T => {
    if (error instanceof Unusable) return instead();
    throw error;
  };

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

/** An exception of our own code's, in a compiler or a worker. A full stack or memory is only the runtime's limit. */
export function ourException(error: unknown): Undecided {
  const message = String(error).slice(0, 200);
  const isMemory = /out of memory|allocation fail|could not allocate|cannot allocate|\bOOM\b/i.test(message);
  return {
    verdict: "undecided",
    obstacle: FULL_STACK.test(message) ? "stack" : isMemory ? "memory" : "fault",
    message,
  };
}

/** How browsers say that their own stack is full. */
export const FULL_STACK = /call stack|too much recursion/;

/**
 * What one call may make in arrays of at least that length, in the languages whose arrays are the browser's.
 * A sound solution may make a shorter one on each of its 500,000 levels.
 */
export const ALLOCATION = { mostBytes: 2 ** 30, shortest: 10_000 };

/** An input up to here needs next to no time or memory, unless the program fills a table whatever y is. */
export const TINY_Y = 30;

export const overAllocated = (line?: number): Crash => ({
  verdict: "crash",
  error: "memory",
  message: "One call made over 1 GB of arrays.",
  line,
  slip: { kind: "allocation", line },
});

export const TOO_LARGE: Invalid = { verdict: "invalid", reason: "too-large", message: "The source is over 256 KB." };
