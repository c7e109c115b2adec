// What several causes look for, or do.

import type { Code, Edit, Node, Splice } from "../../program/index.ts";
import { edit, replace, resultsOf, together } from "../../program/index.ts";

/** What `solution` returns that is no plain number. */
export const variableResults = (code: Code): Node[] => resultsOf(code.solution).filter((node) => !node.is("number"));

/** Each list that a value is taken from becomes a queue, which gives its oldest value at no cost. */
export function* queues(code: Code): Generator<Edit> {
  for (const take of code.calls("pops", "shifts")) {
    const splices = take.receiver ? code.language.idioms.toQueue(code, take.receiver, take) : [];
    yield* edit("make a queue", splices[0], splices);
  }
}

/** The plain statement or the condition of a branch that has it. */
export function guardable(node: Node): Node | undefined {
  const around = node.inside("plain", "branch");
  return around?.is("branch") ? (around.condition?.holds(node) ? around.condition : undefined) : around;
}

/** Lets the statement or the condition around the node run only if the test holds. */
export function guard({ language: { spelling } }: Code, node: Node, test: string): Splice[] {
  const { when, and } = spelling;
  const place = guardable(node);
  if (!place || place.is("plain")) return place ? [replace(place, when(test, place.text))] : [];
  return [replace(place, `${test} ${and} ${place.has("or") ? `(${place.text})` : place.text}`)];
}

/** The guard on the line that failed, then that one with all the others. Of two for one statement, the first counts. */
export function failedLineFirst(code: Code, guards: Edit[], line: number | undefined): Edit[] {
  const own = guards.filter(({ at }) => code.lineOf(at) === line);
  return [...own, ...together([...own, ...guards.filter((one) => !own.includes(one))])];
}
