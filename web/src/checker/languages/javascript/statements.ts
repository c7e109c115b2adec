// How the top-level statements of a script depend on each other.

import type { Node, Variable } from "../../program/index.ts";

/** Its uses of top-level and undeclared variables. */
export const globalsIn = (statement: Node): Node<"name">[] =>
  statement.all("name").filter(({ variable }) => !variable.scope.parent);

export const mentioned = (statement: Node): Variable[] => globalsIn(statement).map(({ variable }) => variable);

/** Those that it declares, or assigns to anywhere inside it. */
export const defined = (statement: Node): Variable[] =>
  globalsIn(statement).flatMap(({ variable, declares, isWritten }) => (declares || isWritten ? variable : []));

/** The first statements, and each one that is linked to them through a chain of variables. */
function linked(all: Node[], first: Node[], offers: typeof defined, takes: typeof defined): Set<Node> {
  const takers = new Map<Variable, Node[]>();
  for (const statement of all)
    for (const variable of takes(statement)) takers.get(variable)?.push(statement) ?? takers.set(variable, [statement]);
  const found = new Set(first);
  for (const statement of found) {
    for (const variable of offers(statement)) {
      for (const taker of takers.get(variable) ?? []) found.add(taker);
      takers.delete(variable);
    }
  }
  return found;
}

/** With the statements that define what they use. */
export const withDefinitions = (all: Node[], first: Node[]): Set<Node> => linked(all, first, mentioned, defined);

/** With the statements that use what they define. */
export const withUsers = (all: Node[], first: Node[]): Set<Node> => linked(all, first, defined, mentioned);
