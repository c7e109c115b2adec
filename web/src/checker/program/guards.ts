// Which conditions stand between a program and one of its expressions.

import type { Barrier } from "../report/finding.ts";
import { branchesOf, loopIn, statementsIn } from "./statements.ts";
import type { Node } from "./tree.ts";

/** When `condition` comes out as `outcome`, the expression is not reached. */
export interface Guard {
  condition: Node;
  outcome: boolean;
  kind: Exclude<Barrier["kind"], "range">;
  /** What then turns the program away: a jump, the head of a branch, or the condition itself. */
  place: Node;
}

const JUMPS = { BreakStatement: "break", ContinueStatement: "continue", ReturnStatement: "return" } as const;

/** The branches inside that statement which end in a jump. */
export function jumpsIn(statement: Node): Guard[] {
  return statement.all("IfStatement").flatMap((choice) =>
    branchesOf(choice).flatMap(({ condition, body }, i, all): Guard | [] => {
      const place = statementsIn(body).at(-1);
      const kind = JUMPS[place?.type as keyof typeof JUMPS];
      const deciding = condition ?? all[i - 1]?.condition;
      return place && kind && deciding ? { condition: deciding, outcome: !!condition, kind, place } : [];
    }),
  );
}

function guardsBy(parent: Node, child: Node): Guard[] {
  if (parent.is("IfStatement")) {
    const branches = branchesOf(parent);
    const own = branches.findIndex(({ keyword, body }) => keyword.from <= child.from && child.to <= body.to);
    return branches.slice(0, own + 1).flatMap(({ condition }, i): Guard | [] => {
      if (!condition || (i === own && child !== branches[own].body)) return [];
      return { condition, outcome: i < own, kind: "branch", place: branches[own].keyword };
    });
  }
  const { condition, body } = parent.is("any loop") ? loopIn(parent) : {};
  if (child === body) {
    // A break further down keeps the next round from it.
    const breaks = jumpsIn(body).filter(
      ({ kind, place }) => kind === "break" && place.inside("any loop", "SwitchStatement") === parent,
    );
    return condition ? [{ condition, outcome: false, kind: "loop-end", place: condition }, ...breaks] : breaks;
  }
  const earlier = parent.is("any block") ? parent.children.slice(0, parent.children.indexOf(child)) : [];
  const passesOver = ({ kind, place }: Guard): boolean =>
    place.inside("any function") === child.inside("any function") &&
    (kind === "return" || !!place.inside("any loop")?.holds(child));
  return earlier.flatMap(jumpsIn).filter(passesOver);
}

/** Within its own function. */
export function guardsOf(node: Node): Guard[] {
  const { parent } = node;
  return parent && !node.is("any function") ? [...guardsBy(parent, node), ...guardsOf(parent)] : [];
}
