// Small edits of the kinds that learners need. They are guesses: only one that passes a complete check is ever shown.

import type { Cause } from "../../engine/methods.ts";
import type { Finding } from "../run/types.ts";
import { applied } from "./edits.ts";
import type { Guesses } from "./guesses.ts";
import { sitesOf } from "./habits.ts";
import { bounds, caps } from "./repairs/bounds.ts";
import { headOfQueue, resets, setForList } from "./repairs/containers.ts";
import { indexGuards, infinityGuards } from "./repairs/guards.ts";
import { sameValue, sentinels, starts } from "./repairs/results.ts";
import { LOOP, type Syntax } from "./tree.ts";

export interface Repair {
  source: string;
  line: number;
}

const GUESSES: Partial<Record<Cause["id"], Guesses>> = {
  "same-value": sameValue,
  bound: bounds,
  count: starts,
  cap: caps,
  sentinel: sentinels,
  overflow: infinityGuards,
  "out-of-range": indexGuards,
  "first-arrival": headOfQueue,
  shift: headOfQueue,
  "list-search": setForList,
  state: resets,
};

/** Likeliest first. */
export function repairsFor(mistake: Cause["id"], syntax: Syntax, failure: Finding): Repair[] {
  const { solution } = syntax;
  const guesses = (solution && GUESSES[mistake]?.(syntax, solution, failure)) ?? [];
  return guesses
    .filter((edits) => edits.length > 0)
    .map((edits) => ({ source: applied(syntax.source, edits), line: syntax.lineOf(edits[0]) }));
}

/** Where a mistake that is known by its answers must be, when the source leaves no doubt. */
export function lineOfMistake(mistake: Cause["id"], syntax: Syntax): number | undefined {
  if (mistake === "greedy") {
    const steps = sitesOf(syntax, ["no-visited"]).filter(({ subject }) => subject.inside(...LOOP));
    return steps[0]?.line;
  }
  if (mistake === "same-value") return repairsFor(mistake, syntax, { verdict: "wrong" })[0]?.line;
  // Java has nowhere but a field to keep state.
  if (mistake === "state" && syntax.language === "java") {
    const fields = syntax.root
      .all("FieldDeclaration")
      .filter(({ text }) => !/\bfinal\s+(static\s+)?(int|long)\s+\w+\s*=/.test(text));
    return fields.length === 1 ? syntax.lineOf(fields[0]) : undefined;
  }
  const takes = mistake === "first-arrival" ? syntax.calls("pop", "pop_back", "pollLast", "removeLast") : [];
  return takes.length === 1 ? syntax.lineOf(takes[0].node) : undefined;
}
