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

/** A loop that may outlast the values that it works through ends with them, and the function then returns -1. */
export function* untilEmpty(code: Code): Generator<Edit> {
  const { hasAny, statement } = code.language.spelling;
  for (const loop of code.all("loop").filter((one) => !one.inside("loop"))) {
    const { condition, body } = loop;
    const sources = [
      ...[...body.all("loop"), ...body.all("clause")].map(({ through }) => through),
      ...body.all("call").map((call) => (call.does("takes") ? call.receiver : undefined)),
    ];
    const frontier = sources.find((one) => one?.is("name") && !body.holds(one.variable.declaration ?? loop));
    const ending = loop.parent?.children.at(-1) === loop ? [code.linesAfter(loop, statement("return -1"))] : [];
    for (const test of condition && frontier ? hasAny(frontier.text) : [])
      yield* edit("end with the values", loop, [replace(condition ?? loop, test), ...ending], 2);
  }
}

/** The value beside y with the first sign, and beside x with the second, as far as those can be named there. */
export function boundsOn(code: Code, value: Node, at: Node, ...signs: string[]): string[] {
  const ends = [code.inputAt("y", at), code.inputAt("x", at)];
  return ends.flatMap((end, i) => (end ? `${value.text} ${signs[i]} ${end.name}` : []));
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
