// Puts counters on the lines where a program may waste its time.

import type { Limit } from "../../engine/methods.ts";
import { type Code, expandedValues, type Wrap, wrap, wrapped } from "../program/index.ts";
import type { Habit } from "../report/index.ts";
import type { Counter } from "../sandbox/protocol.ts";

/** A search through fewer elements costs nothing, and V8 moves none in a shorter array. */
const SHORTEST: Record<Habit, number> = { shift: 16_384, "list-search": 64, sort: 64, "no-visited": 0 };

/** Passes each list or value that a habit's lines work on through a counter. Every line keeps its number. */
export function withCounters(code: Code, limits: Limit[]): { counted: string; counters: Counter[] } {
  const { shifted, searched, sorted } = code.language.library.lists;
  const finders = { shift: shifted, "list-search": searched, sort: sorted, "no-visited": expandedValues };
  const [counters, wraps]: [Counter[], Wrap[]] = [[], []];
  for (const limit of limits)
    for (const node of finders[limit.habit](code).filter((one) => !!one)) {
      const drains = limit.habit === "shift";
      wraps.push(wrap(node.outer, `${drains ? "minopsMoves" : "minopsCount"}(${counters.length}, `, ")"));
      counters.push({ ...limit, line: code.lineOf(node), shortest: SHORTEST[limit.habit], drains });
    }
  return { counted: wrapped(code.source, wraps), counters };
}
