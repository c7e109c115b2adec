// A learner's own tests may hang or throw, and would hide the input to blame. Only what is surely one is left out.

import type { Node } from "../../program/index.ts";
import { defined, globalsIn, mentioned, withDefinitions, withUsers } from "./statements.ts";

const TEST_RUNNER = /^(describe|test|it|expect|suite|(before|after)(Each|All))$/;

/** It declares or assigns `solution` as it runs, or exports something. */
function definesSolution(statement: Node): boolean {
  const isAssignment = statement.is("plain") && statement.expression.is("assignment");
  const exports = isAssignment && mentioned(statement).some(({ name }) => name === "exports" || name === "module");
  return exports || defined(statement).some(({ name }) => name === "solution");
}

/** The top-level `solution`, or a member by that name. */
const isSolution = (node?: Node): boolean =>
  !!node?.is("name", "member") && node.name === "solution" && !(node.is("name") && node.variable.scope.parent);

/** Calls of it, also through `call` or `apply`. */
const isTrial = ({ name, callee, receiver }: Node<"call">): boolean =>
  receiver ? name === "solution" || (["call", "apply"].includes(name) && isSolution(receiver)) : isSolution(callee);

/** A statement such as `describe(…)` or `expect(…).toBe(…)`, in a program that does not define that name. */
export function callsRunner(statement: Node): boolean {
  const [first] = statement.all("name");
  const isFree =
    first?.from === statement.from && !first.variable.names.some(({ declares, isWritten }) => declares || isWritten);
  return isFree && TEST_RUNNER.test(first.name) && statement.all("call").some(({ from }) => from === first.from);
}

/** Those that `solution` could not do without. */
export const neededIn = (statements: Node[]): Set<Node> =>
  withDefinitions(statements, statements.filter(definesSolution));

/** What calls `solution`, leads to such a call or uses its result. None, if any of that also touches what it needs. */
export function trials(statements: Node[]): Node[] {
  const needed = neededIn(statements);
  const shared = new Set([...needed].flatMap(defined));
  const others = statements.filter((statement) => !needed.has(statement));
  const calling = others.filter((statement) => statement.all("call").some(isTrial));
  const found = [...withUsers(others, calling)];
  const setsUp = (statement: Node): boolean => {
    const calls = statement.all("call").filter(isTrial);
    return globalsIn(statement).some((one) => shared.has(one.variable) && !calls.some((call) => call.holds(one)));
  };
  return found.some(setsUp) ? [] : found;
}
