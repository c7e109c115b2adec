// What the verdict and the explanation need of whatever runs a program.

import type { Limit, TestCase } from "../../engine/methods.ts";
import type { Note, Trial } from "../report/index.ts";
import type { Batch } from "../sandbox/protocol.ts";

export interface Program {
  readonly source: string;
  /** It names a number near the problem's limit, so it may work through a whole table even for a small input. */
  readonly mayFillTable: boolean;
  /** Its source with a smaller limit, if it names the problem's. */
  readonly miniature?: string;
  /** Throws Unusable. */
  run(batch: Batch, onTrial?: (trial: Trial) => void): Promise<Trial[]>;
  /** Adds what costs too much to find for every failure, such as a line in compiled code. */
  examine(trial: Trial): Promise<Trial>;
  /** Tells of each note that its text shows, and then of those that its runs show. A note may come twice. */
  review(onNote: (note: Note) => void): Promise<void>;
  /** After a time-out. Returns true if calls now get more time, since the runtime may be to blame and no habit is. */
  allowMore(testCase: TestCase, habits: Limit[]): Promise<boolean>;
  /** Loads it once with the learner's own calls of `solution`, and says how that fails. */
  loadAsGiven(limitShare: number): Promise<Note | undefined>;
}

export interface Runner {
  /** How long one call may take on the machine of docs/measurements.md. */
  readonly callLimitMs: number;
  /** The sum of y over the large cases that shrinking may try. */
  readonly shrinkingBudget: number;
  /** How many times as long as compiled code its language takes on the judge. */
  readonly judgeSlowness: number;
  /** How many times as long as that machine this device takes just now. */
  pace(): Promise<number>;
  /** A call ends as slow when one of its lines reaches one of the limits. Throws Unusable. */
  compile(source: string, limits: Limit[]): Promise<Program>;
  /** Several mutants of one program, at far less cost than each alone. Undefined for one that does not compile so. */
  compileVariants(sources: string[]): Promise<(Pick<Program, "run"> | undefined)[]>;
  /** Times a sound solution in this runtime, once. Returns true if calls now get more time. */
  calibrate(): Promise<boolean>;
}
