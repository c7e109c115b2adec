// Which conditions stand between a program and one of its expressions.

import type { Node } from "./nodes.ts";

/** When `condition` comes out as `outcome`, the expression is not reached. */
export interface Guard {
  condition: Node;
  outcome: boolean;
  kind: "break" | "continue" | "return" | "branch" | "loop-end" | "filter";
  /** What then turns the program away: a jump, the head of a branch, or the condition itself. */
  place: Node;
}

/** The branches inside that statement which end in a jump. */
export function jumpsIn(statement: Node): Guard[] {
  return statement.all("if").flatMap(({ branches }) =>
    branches.flatMap(({ condition, body }, i): Guard | [] => {
      const place = body.statements.at(-1);
      const deciding = condition ?? branches[i - 1]?.condition;
      if (!place?.is("jump") || !deciding) return [];
      return { condition: deciding, outcome: !!condition, kind: place.word, place };
    }),
  );
}

/** What a jump leaves, or goes on with. */
const leftBy = ({ kind, place }: Guard): Node | undefined =>
  place.inside("function", kind === "return" ? "function" : "loop", kind === "break" ? "switch" : "function");

function guardsBy(parent: Node, child: Node): Guard[] {
  if (parent.is("branch") && parent.parent?.is("if")) {
    const { branches } = parent.parent;
    const passed = branches.slice(0, branches.indexOf(parent) + Number(child === parent.body));
    return passed.flatMap(({ condition }, i): Guard | [] =>
      condition ? { condition, outcome: branches[i] !== parent, kind: "branch", place: parent.keyword } : [],
    );
  }
  if (parent.is("loop") && child === parent.body) {
    const { condition } = parent;
    // A break further down keeps the next round from it.
    const breaks = jumpsIn(child).filter((jump) => jump.kind === "break" && leftBy(jump) === parent);
    return condition ? [{ condition, outcome: false, kind: "loop-end", place: condition }, ...breaks] : breaks;
  }
  const earlier = parent.is("block") ? parent.statements.slice(0, parent.statements.indexOf(child)) : [];
  return earlier.flatMap(jumpsIn).filter((jump) => leftBy(jump)?.holds(child));
}

/** Within its own function. */
export function guardsOf(node: Node): Guard[] {
  const { parent } = node;
  return parent && !node.is("function") ? [...guardsBy(parent, node), ...guardsOf(parent)] : [];
}
