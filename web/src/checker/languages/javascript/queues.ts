// An array's shift() moves all the rest, and what that costs differs twentyfold with the state of the browser's heap.
// The moves are counted anyway. So an array that is only ever used as a queue becomes one that moves nothing.

import type { AnyNode, Program } from "acorn";
import { after, before, type Splice } from "../../program/splices.ts";
import { partsOf, scopesOf, startOf } from "./statements.ts";

/** Where the variables stand that are used as `.push(…)`, `.shift()` through its counter, or a read of `.length`. */
function queueUses(program: Program): { uses: Set<number>; shifts: Set<number> } {
  const [uses, shifts, changed] = [new Set<number>(), new Set<number>(), new Set<AnyNode>()];
  const member = (node: AnyNode, name: string): AnyNode | undefined =>
    node.type === "MemberExpression" && !node.computed && "name" in node.property && node.property.name === name
      ? node.object
      : undefined;
  // A parent comes before what is inside it.
  for (const node of partsOf(program)) {
    if (node.type === "AssignmentExpression") for (const part of partsOf(node.left)) changed.add(part);
    if (node.type === "UpdateExpression") changed.add(node.argument);
    const isCall = node.type === "CallExpression";
    const used = isCall ? member(node.callee, "push") : changed.has(node) ? undefined : member(node, "length");
    if (used?.type === "Identifier") uses.add(used.start);
    const counter = isCall ? member(node.callee, "shift") : undefined;
    if (
      counter?.type === "CallExpression" &&
      "name" in counter.callee &&
      counter.callee.name === "minopsMoves" &&
      counter.arguments[1].type === "Identifier"
    )
      shifts.add(counter.arguments[1].start);
  }
  return { uses, shifts };
}

/** The edits that put a minopsQueue around each array that such a variable is given. */
export function quickQueues(program: Program): Splice[] {
  const { uses, shifts } = queueUses(program);
  const values = new Set(
    partsOf(program).flatMap((node) =>
      node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init?.type === "ArrayExpression"
        ? [node.init as object]
        : [],
    ),
  );
  return scopesOf(program)
    .flatMap(({ variables }) => variables)
    .flatMap(({ references, defs }) => {
      const [made, ...others] = references.filter(
        ({ identifier }) => !uses.has(startOf(identifier)) && !shifts.has(startOf(identifier)),
      );
      const isShifted = references.some(({ identifier }) => shifts.has(startOf(identifier)));
      const array = made?.writeExpr;
      if (!isShifted || others.length > 0 || defs.length !== 1 || !array?.range || !values.has(array)) return [];
      const span = { from: array.range[0], to: array.range[1] };
      return [before(span, " new minopsQueue("), after(span, ")")];
    });
}
