// All that the checker needs of a cause. Go decides when one is named, and whose edits are tried.

import type { Go, Mistake } from "../../../engine/methods.ts";
import type { Code, Edit, Terms } from "../../program/index.ts";
import type { Count, Failure } from "../../report/index.ts";
import type { Program } from "../../run/runner.ts";

export type CauseId = Mistake["id"];

export interface Wording {
  title: string;
  /** Text between backticks is code. */
  advice(terms: Terms): string;
}

export interface Cause {
  en: Wording;
  ko: Wording;
  /** Other wordings, by the `form` of the edit that is the fix, or else by the ground on which it is named. */
  forms?: Record<string, Pick<Cause, "en" | "ko">>;
  /** Where it must be, for when no run and no fix gives a line. Undefined unless the source leaves no doubt. */
  place?(code: Code): { from: number } | undefined;
  /** The source shows that it is not this mistake, though the answers may be the same. */
  isRuledOut?(code: Code): boolean;
  /** More runs show that, though one of its edits is the fix. */
  isRefuted?(go: Go, program: Program, failure: Failure): Promise<boolean>;
  /** The likeliest first. Only one that passes a complete check is ever shown as the fix. */
  edits?(code: Code, failure: Failure, count?: Count): Iterable<Edit>;
}

/** A way of wasting time. run/counting.ts counts it. */
export interface HabitCause extends Cause {
  en: Wording & { counted(count: Count): string };
  ko: HabitCause["en"];
}
