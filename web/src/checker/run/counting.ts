// Puts counters on the lines where a program may waste its time.

import type { Limit } from "../../engine/methods.ts";
import { CAUSES } from "../explain/causes/index.ts";
import type { Code } from "../languages/language.ts";
import { after, applied, before } from "../program/splices.ts";
import type { Node } from "../program/tree.ts";
import type { Habit } from "../report/outcome.ts";
import type { Counter } from "../sandbox/protocol.ts";

/** V8 moves no elements in an array that is shorter than this, and a search through so few costs nothing. */
const SHORTEST = { moves: 16_384, lengths: 64, values: 0 };

const subjectsOf = (habit: Habit, code: Code): Node[] => CAUSES[habit].subjects(code).filter((node) => !!node);

/** Passes each subject through the runtime's counter, which returns it. Every line keeps its number. */
export function withCounters(code: Code, limits: Limit[]): { counted: string; counters: Counter[] } {
  const sites = limits.flatMap((limit) => subjectsOf(limit.habit, code).map((subject) => ({ limit, subject })));
  const edits = sites.flatMap(({ limit, subject }, i) => {
    const gap = /\w/.test(code.source[subject.from - 1] ?? "") ? " " : "";
    const counter = CAUSES[limit.habit].counts === "moves" ? "minopsMoves" : "minopsCount";
    return [before(subject, `${gap}${counter}(${i}, `), after(subject, ")")];
  });
  const counters = sites.map(({ limit, subject }) => ({
    ...limit,
    line: code.lineOf(subject),
    shortest: SHORTEST[CAUSES[limit.habit].counts],
    drains: CAUSES[limit.habit].counts === "moves",
  }));
  return { counted: applied(code.source, edits), counters };
}
