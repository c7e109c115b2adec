// An edit may pass because it switches something off, and leaves it standing. A teacher would delete that instead.

import type { TestCase } from "../../../engine/methods.ts";
import {
  type Code,
  clausesOf,
  isStatement,
  MINIATURE_LIMIT,
  miniatureOf,
  movesIn,
  type Node,
} from "../../program/index.ts";
import type { Sighting } from "../../report/index.ts";
import { type Site, sitesOf } from "../trace/sites.ts";
import type { Tracer } from "../trace/tracer.ts";

const repeatsIn = (nodes: Node[]): number => nodes.length - new Set(nodes.map((one) => one.key())).size;

/** How many of its parts repeat another, do nothing, or follow a jump. */
export function idleParts(code: Code): number {
  const hasMove = (node: Node): boolean => movesIn(node).length > 0;
  const lists = code.all("collection", "call").map((one) => (one.is("call") ? one.args : one.members));
  const isIdle = (one: Node): boolean =>
    (one.has("*", "/", "//", "%") && one.sides.some(({ number }) => number === 1)) ||
    ((one.compares() || one.has("and", "or", "-", "/", "//", "%")) && one.left.isSame(one.right)) ||
    (one.is("assignment") && !one.sign && one.target.isSame(one.value)) ||
    (!!one.does("minimises") && one.is("call") && repeatsIn(one.args) > 0) ||
    (one.is("block") &&
      one.statements.some((jump, i, all) => jump.is("jump") && all[i + 1] && isStatement(all[i + 1])));
  // A list of moves may also get the value itself.
  const members = lists
    .filter((list) => list.filter(hasMove).length > 1)
    .map((list) => {
      const starts = list.flatMap(movesIn).flatMap(({ sides }) => sides);
      return (
        repeatsIn(list) + list.filter((one) => !one.is("number") && starts.some((start) => start.isSame(one))).length
      );
    });
  const repeated = repeatsIn(code.all("plain", "if").filter(hasMove));
  return members.reduce((sum, count) => sum + count, repeated + code.all().filter(isIdle).length);
}

/** Whether a clause that the edit has changed, or an `and` or `or` around it, comes out the same on all those cases. */
export async function hasFixedClause(tracer: Tracer, given: Code, mutant: Code, cases: TestCase[]): Promise<boolean> {
  const small = (code: Code): Code => code.with(miniatureOf(code) ?? code.source);
  const [before, code] = [small(given), small(mutant)];
  const known = new Set(before.all().map(({ text }) => text));
  // No small case need reach a large bound.
  const isNew = (one: Node): boolean =>
    !known.has(one.text) && !(one.compares() && one.sides.some(({ number }) => number >= MINIATURE_LIMIT / 2));
  const isChanged = ({ kind, node }: Site): boolean => kind === "tests" && clausesOf(node).some(isNew);
  if (!sitesOf(code).some(isChanged)) return false;
  const fitting = cases.filter(([, y]) => y <= MINIATURE_LIMIT);
  const runs = await (await tracer.with(code, isChanged)).runEach(fitting, false);
  return (runs[0]?.sites ?? []).some(({ node, parts }, number) => {
    const sightings = runs.flatMap((run) => run.sightings.filter(({ site }) => site === number));
    // What `and` and `or` join is as true as the last clause that was evaluated.
    const outcomeOf = (group: Node, seen: Sighting): boolean | [] => {
      const values = clausesOf(group).flatMap((one) => seen.parts[parts.indexOf(one)] ?? []);
      return group === node ? seen.value === 1 : values.length > 0 ? values.at(-1) !== 0 : [];
    };
    const groups = [
      node,
      ...node.all().filter((one) => one.parent?.has("and", "or") && parts.includes(clausesOf(one)[0])),
    ];
    const isFixed = (group: Node): boolean => new Set(sightings.flatMap((seen) => outcomeOf(group, seen))).size < 2;
    return groups.some((group) => clausesOf(group).some(isNew) && isFixed(group));
  });
}
