// A learner's own tests may hang or throw, and would hide the input to blame. Only what is surely one is left out.

import type { AnyNode } from "acorn";
import { type Statement, withDefinitions, withUsers } from "./statements.ts";

const TEST_RUNNER = /^(describe|test|it|expect|suite|(before|after)(Each|All))$/;

const isSolution = (node: AnyNode): boolean => node.type === "Identifier" && node.name === "solution";
const holds = ({ start, end }: AnyNode, place: { start: number }): boolean => start <= place.start && place.start < end;

/** It declares or assigns `solution` as it runs, or exports something. */
function definesSolution({ node, defines, mentions }: Statement): boolean {
  const isAssignment = node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression";
  const exports = isAssignment && mentions.some(({ name }) => name === "exports" || name === "module");
  return exports || defines.has("solution");
}

/** Calls of the top-level `solution`, also through `call`, `apply` or an object that holds it. */
function trialCalls({ calls, mentions }: Statement): AnyNode[] {
  const isTarget = (callee: AnyNode): boolean => {
    if (callee.type !== "MemberExpression") return isSolution(callee) && mentions.some((one) => holds(callee, one));
    const { property, object } = callee;
    return (
      isSolution(property) ||
      (property.type === "Identifier" && /^(call|apply)$/.test(property.name) && isTarget(object))
    );
  };
  return calls.filter(({ callee }) => isTarget(callee));
}

/** Statements such as `describe(…)` or `expect(…).toBe(…)`, in a program that does not define that name. */
export function runnerCalls(statements: Statement[]): Statement[] {
  const defined = new Set(statements.flatMap(({ defines }) => [...defines]));
  return statements.filter(({ node, calls, mentions }) => {
    const first = mentions.find(({ start }) => start === node.start);
    return (
      first &&
      TEST_RUNNER.test(first.name) &&
      !defined.has(first.name) &&
      calls.some((call) => call.start === first.start)
    );
  });
}

/** Those that `solution` could not do without. */
export const neededIn = (statements: Statement[]): Set<Statement> =>
  withDefinitions(statements, statements.filter(definesSolution));

/** What calls `solution`, leads to such a call or uses its result. None, if any of that also touches what it needs. */
export function trials(statements: Statement[]): Statement[] {
  const needed = neededIn(statements);
  const shared = new Set([...needed].flatMap(({ defines }) => [...defines]));
  const others = statements.filter((statement) => !needed.has(statement));
  const found = [
    ...withUsers(
      others,
      others.filter((statement) => trialCalls(statement).length > 0),
    ),
  ];
  const setsUp = (statement: Statement): boolean => {
    const calls = trialCalls(statement);
    return statement.mentions.some((one) => shared.has(one.name) && !calls.some((call) => holds(call, one)));
  };
  return found.some(setsUp) ? [] : found;
}
