// An array's shift() moves all the rest, and what that costs differs twentyfold with the state of the browser's heap.
// The moves are counted anyway. So an array that is only ever used as a queue becomes one that moves nothing.

import { type Node, type Variable, type Wrap, wrap } from "../../program/index.ts";

const isCalled = (node: Node, method: string): boolean =>
  !!node.parent?.is("call") && node.parent.name === method && node.parent.receiver === node;

const isShifted = ({ parent }: Node): boolean =>
  !!parent?.is("call") && parent.name === "minopsMoves" && isCalled(parent, "shift");
const isMeasured = ({ parent }: Node): boolean =>
  !!parent?.is("member") && parent.name === "length" && !parent.isWritten;

/** Puts a minopsQueue around its array, if all that is done to it is push, a shift through its counter, and length. */
export function quickQueue({ names, declaration, firstValue: array }: Variable): Wrap[] {
  const uses = names.filter((name) => name !== declaration);
  const isQueue =
    uses.some(isShifted) && uses.every((use) => isShifted(use) || isMeasured(use) || isCalled(use, "push"));
  return isQueue && array?.is("collection") && array.isList ? [wrap(array, " new minopsQueue(", ")")] : [];
}
