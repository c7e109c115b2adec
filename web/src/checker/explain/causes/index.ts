import type { Code, Edit } from "../../program/index.ts";
import type { Count, Failure, Habit } from "../../report/index.ts";
import { bound } from "./bound.ts";
import { cap } from "./cap.ts";
import type { Cause, CauseId, HabitCause } from "./cause.ts";
import { count } from "./count.ts";
import { firstArrival } from "./first-arrival.ts";
import { greedy } from "./greedy.ts";
import { listSearch } from "./list-search.ts";
import { noVisited } from "./no-visited.ts";
import { outOfRange } from "./out-of-range.ts";
import { overflow } from "./overflow.ts";
import { recursion } from "./recursion.ts";
import { sameValue } from "./same-value.ts";
import { sentinel } from "./sentinel.ts";
import { shift } from "./shift.ts";
import { sort } from "./sort.ts";
import { state } from "./state.ts";

/** The ids are Go's, so the compiler names one that is missing here. */
export const CAUSES: { [Id in CauseId]: Id extends Habit ? HabitCause : Cause } = {
  "same-value": sameValue,
  bound,
  count,
  cap,
  sentinel,
  overflow,
  "out-of-range": outOfRange,
  greedy,
  "first-arrival": firstArrival,
  state,
  recursion,
  shift,
  "list-search": listSearch,
  sort,
  "no-visited": noVisited,
};

/** The cause, as it is worded in that form. */
export const inForm = (id: CauseId, form = ""): Cause => CAUSES[id].forms?.[form] ?? CAUSES[id];

export const editsOfCause = (id: CauseId, code: Code, failure: Failure, seen?: Count): Edit[] => [
  ...((code.solution && CAUSES[id].edits?.(code, failure, seen)) ?? []),
];
