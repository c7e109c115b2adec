// All that the checker needs of a cause. Go decides when one is named, and whose repairs are tried.

import type { Mistake } from "../../../engine/methods.ts";
import type { Code, Terms } from "../../languages/language.ts";
import type { Splice } from "../../program/splices.ts";
import type { Node, Solution } from "../../program/tree.ts";
import type { Count, Failure } from "../../report/outcome.ts";

export type CauseId = Mistake["id"];

export interface Wording {
  title: string;
  /** Text between backticks is code. */
  advice(terms: Terms): string;
}

export interface Cause {
  en: Wording;
  ko: Wording;
  /** Other wordings, each for the programs that it fits better. */
  forms?: Record<string, Pick<Cause, "en" | "ko" | "place"> & { fits(code: Code): boolean }>;
  /** Where it must be, for when no run and no fix gives a line. Undefined unless the source leaves no doubt. */
  place?(code: Code): { from: number } | undefined;
  /** The source shows that it is not this mistake, though the answers may be the same. */
  isRuledOut?(code: Code): boolean;
  /**
   * Guesses, likeliest first: only one that passes a complete check is ever shown. Each is the edits to make
   * together, and the first of them stands where the mistake is.
   */
  repairs?(code: Code, solution: Solution, failure: Failure, count?: Count): Splice[][];
}

/** A way of wasting time. `subjects` finds where it may be, and a count says whether it is. */
export interface HabitCause extends Cause {
  en: Wording & { counted(count: Count): string };
  ko: HabitCause["en"];
  /** The elements that an array moves, the lengths of any list, or how often each value comes up. */
  counts: "moves" | "lengths" | "values";
  /** The lists or values that lines work on. */
  subjects(code: Code): (Node | undefined | false)[];
}
