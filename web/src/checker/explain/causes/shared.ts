// What several causes look for, or do.

import type { Code } from "../../languages/language.ts";
import { results } from "../../program/functions.ts";
import { numberIn, numbers } from "../../program/numbers.ts";
import { replace, type Splice } from "../../program/splices.ts";
import type { Node, Solution } from "../../program/tree.ts";

/** The judge's largest y. */
export const LIMIT = 1_000_000;

export const variableResults = (solution: Solution): Node[] =>
  results(solution.node).filter((node) => Number.isNaN(numberIn(node)));

/** Each list that a value is taken from becomes a queue, which gives its oldest value at no cost. */
export function queues(code: Code): Splice[][] {
  const { pops, shifts, toQueue } = code.language.idioms;
  return code
    .calls(...pops, ...shifts)
    .map(({ node, receiver }) => (receiver ? toQueue(code, receiver.text, node) : []));
}

export const statementOf = (node: Node): Node | undefined => node.inside("IfStatement", "any plain statement");

/** Lets the statement or condition around the node run only if the test holds. */
export function guard({ language: { spelling } }: Code, node: Node, test: string): Splice[] {
  const { when, and } = spelling;
  const statement = statementOf(node);
  if (!statement?.is("IfStatement")) return statement ? [replace(statement, when(test, statement.text))] : [];
  const around = statement.children.find(({ from, to }) => from <= node.from && node.to <= to) as Node;
  const condition = around.is("any parentheses") ? around.children[0] : around;
  const [use, operator, late] = condition.children;
  // The test is there, but comes after the use.
  if (operator?.text === and && late?.text.replace(/\s/g, "") === test.replace(/\s/g, ""))
    return [replace(condition, `${late.text} ${and} ${use.text}`)];
  const rest = /\|\||\bor\b/.test(condition.text) ? `(${condition.text})` : condition.text;
  return [replace(condition, `${test} ${and} ${rest}`)];
}

/** The guard on the line that failed, then that one with all the others. Of two for one statement, the first counts. */
export function failedLineFirst(code: Code, guards: Splice[], line: number | undefined): Splice[][] {
  const own = guards.filter((edit) => code.lineOf(edit) === line);
  return [...own.map((edit) => [edit]), [...own, ...guards.filter((edit) => !own.includes(edit))]];
}

/** It names a number within tenfold of the limit, so it may work through that many values whatever y is. */
export const mayFillTable = (code: Code): boolean =>
  numbers(code).some((node) => numberIn(node) >= LIMIT / 10 && numberIn(node) <= 10 * LIMIT);
