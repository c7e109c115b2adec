// An edit may pass because it switches something off, and leaves it standing. A teacher would delete that instead.

import type { TestCase } from "../../../engine/methods.ts";
import { type Code, clausesOf, MINIATURE_LIMIT, miniatureOf, movesIn, type Node } from "../../program/index.ts";
import { filtersIn, site } from "../trace/sites.ts";
import type { Tracer } from "../trace/tracer.ts";

const repeatsIn = (nodes: Node[]): number => nodes.length - new Set(nodes.map((one) => one.key())).size;
const hasMove = (node: Node): boolean => movesIn(node).length > 0;

function isIdle(one: Node): boolean {
  if (one.has("*", "/", "//", "%") && one.sides.some(({ number }) => number === 1)) return true;
  if (one.has("??")) return one.left.is("binary", "unary");
  if (one.is("binary")) return !one.has("+", "*") && one.left.isSame(one.right);
  if (one.is("assignment")) return !one.sign && one.target.isSame(one.value);
  if (one.is("jump")) return one.parent?.children.at(-1) !== one && !one.inside("switch");
  const members = one.is("call") ? one.args : one.is("collection") ? one.members : [];
  if (!one.does("minimises") && members.filter(hasMove).length < 2) return false;
  // A list of moves may also get the value itself.
  const starts = movesIn(one).flatMap(({ sides }) => sides.filter((side) => !side.is("number")));
  return repeatsIn(members) > 0 || members.some((member) => starts.some((start) => start.isSame(member)));
}

/** How many of its parts repeat another, do nothing, or jump over the rest of their block. */
export const idleParts = (code: Code): number =>
  code.all().filter(isIdle).length + repeatsIn(code.all("plain", "if").filter(hasMove));

/** Whether a test that the edit has changed comes out the same on all those cases. Each clause counts by itself. */
export async function hasFixedTest(tracer: Tracer, given: Code, mutant: Code, cases: TestCase[]): Promise<boolean> {
  const [before, code] = [given, mutant].map((one) => one.with(miniatureOf(one) ?? one.source));
  const known = new Set(before.all().map(({ text }) => text));
  // No small case need reach a large bound.
  const isLarge = (one: Node): boolean =>
    one.has("<", "<=", ">", ">=") && one.sides.some(({ number }) => number >= 1000);
  const withParts = (one: Node): Node[] => (one.has("and", "or") ? [one, ...one.sides.flatMap(withParts)] : [one]);
  const conditions = [...code.all("branch", "loop").flatMap(({ condition }) => condition ?? []), ...filtersIn(code)];
  const comparisons = code.all().filter((one) => one.compares() && !one.parent?.compares());
  const isNew = (clause: Node): boolean => !known.has(clause.text) && !isLarge(clause);
  const tests = [...new Set([...conditions.flatMap(withParts), ...comparisons])];
  const sites = tests.flatMap((one) => (one.isPassable && clausesOf(one).some(isNew) ? site("tests", one) : []));
  if (sites.length === 0) return false;
  const small = cases.filter(([, y]) => y <= MINIATURE_LIMIT);
  const runs = await (await tracer.with(code, sites)).runEach(small, false);
  const seen = new Set(runs.flatMap(({ sightings }) => sightings.map((one) => `${one.site} ${one.value}`)));
  return seen.size < 2 * (runs[0]?.sites.length ?? 0);
}
