// The arithmetic that may be one of the problem's three moves.

import type { Node, Sign } from "./nodes.ts";
import { placesIn } from "./parts.ts";
import type { Tree } from "./tree.ts";

/** Forwards or backwards. Adding 1 counts, and is none. */
export function mayMove(sign: Sign | undefined, operands: Node[]): boolean {
  const numbers = operands.flatMap((one) => (one.is("number") ? one.value : []));
  if (numbers.length === 2 || operands.some((one) => one.is("collection"))) return false;
  if (sign === "+" || sign === "-") return numbers.length === 0;
  if (sign === "<<" || sign === ">>") return operands[1].number === 1;
  return (sign === "*" || sign === "/" || sign === "//") && numbers.every((factor) => factor === 2 || factor === 3);
}

export const isMove = (node: Node): boolean => node.is("binary") && mayMove(node.sign, node.sides);

export const movesIn = (node: Node): Node<"binary">[] => node.all("binary").filter(isMove);

/** Each time a search goes on from a value it doubles, triples or divides it. These are the operands where it does. */
export function expandedValues(tree: Tree): Node[] {
  return tree.binaries("*", "/", "//", "%").flatMap((node) => {
    const sides = node.sides;
    const byFactor = sides.some((side) => [2, 3].includes(side.number));
    const byName = sides.every((side) => side.is("name") && tree.inputOf(side) !== "n");
    return (byFactor || byName) && node.inside("function") ? sides.filter((side) => !side.is("number")) : [];
  });
}

/** The judge's largest y. */
export const LIMIT = 1_000_000;

/** It names a number within tenfold of the limit, so it may work through that many values whatever y is. */
export const mayFillTable = (tree: Tree): boolean =>
  tree.all("number").some(({ value }) => value >= LIMIT / 10 && value <= 10 * LIMIT);

/** The `for` loops that only fill a table: they write or append, and read no cell and make no move. */
export function fillersOf(tree: Tree): Node<"loop">[] {
  return tree.all("loop").filter(({ form, body, condition, through, variables }) => {
    if (!(through || (form === "for" && condition)) || movesIn(body).length > 0) return false;
    const assignments = body.all("assignment").filter(({ parent }) => !parent?.is("declaration"));
    const written = assignments.flatMap(({ target, sign }) => (sign ? [body] : placesIn(target)));
    const calls = body.all("call").filter((call) => !call.isNew && !call.does("infinity"));
    const isFixed = (node: Node): boolean => !variables.some(({ variable }) => node.mentions(variable));
    return (
      written.length + calls.length > 0 &&
      written.every((target) => target.is("index")) &&
      body.all("index").every((cell) => written.some((target) => target.from === cell.from)) &&
      calls.every((call) => call.does("stores") && call.args.every(isFixed)) &&
      !body.all("jump").some(({ word }) => word === "return")
    );
  });
}
