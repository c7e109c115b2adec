// What the page and a program's worker say to each other.

import type { Limit, TestCase } from "../../engine/methods.ts";
import type { Count, Note, Recording, Trial, Unusable, Watch } from "../report/index.ts";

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

/** What a language's compiler makes of a source. */
export interface Executable {
  /** The worker's script. A worker that has the same one is reused. */
  script: string;
  /** The script starts with the learner's code, so a browser that refuses it has found a syntax error. */
  holdsSource?: boolean;
  /** The runtime's files, which the worker gets as it starts. */
  archive?: ArrayBuffer;
  /** What the worker loads for each instance. */
  code?: unknown;
  /** Completes what the worker said of a call that failed. */
  examine?(trial: Trial): Promise<Trial>;
  /** What the judge may refuse in its text. */
  notes?(): Promise<Note[]>;
  /** The same with the learner's own calls of `solution`, if it leaves those out. */
  asGiven?: Executable;
  /** How many times the usual limit a call may need, since this runtime is that much slower at it. */
  slowness?: number;
}

/** A line that is counted, and the limit at which it ends the call. */
export interface Counter extends Limit {
  line: number;
  /** A shorter list is not counted. */
  shortest: number;
  /** The line takes from the list. What it would move to empty the list counts too, as up to half of the limit. */
  drains: boolean;
}

export type PageMessage<Code = unknown> =
  | { type: "start"; archive?: ArrayBuffer }
  | { type: "run"; code: Code; counters: Counter[]; batch: Batch; isGrouped?: boolean };

export type WorkerMessage =
  | { type: "started" | "preparing" | "loading" | "loaded" | "done" }
  | { type: "broken"; message: string }
  | { type: "unusable"; judgement: Unusable["judgement"] }
  | { type: "trials"; trials: Trial[] }
  | { type: "counted"; count: Count }
  | { type: "recording"; recording: Recording }
  | { type: "note"; note: Note }
  | { type: "output"; text: string };

export type CompilerRequest = { archive: ArrayBuffer } | { name: string; args: unknown[] };

export interface CompilerReply {
  value?: unknown;
  error?: string;
}
