// A million arrays of a million cells would end the tab before any time limit, so large arrays are counted.

import { type Node, type Wrap, wrap } from "../../program/index.ts";

const isCopy = (node: Node): boolean =>
  node.is("collection")
    ? !!node.isList && node.members.some((one) => one.is("unary") && one.sign === "spread" && !one.operand.isWritten)
    : node.is("call") && !!node.receiver && ["slice", "concat", "map", "from"].includes(node.name);

/** It goes into a container there. */
function isStored(name: Node): boolean {
  const { parent } = name;
  if (parent?.is("assignment")) return parent.value === name && parent.target.is("member", "index");
  return parent?.is("call") ? parent.does("stores") && parent.args.includes(name) : !!parent?.is("collection");
}

/** A copy that is only read, or replaces an array that nothing else holds, does not add up. */
function isPassing(copy: Node): boolean {
  const { parent } = copy;
  if (!parent?.is("assignment")) return !!parent?.is("member", "index", "call") && parent.children[0] === copy;
  return parent.target.is("name") && !parent.target.declares && !parent.target.variable.names.some(isStored);
}

/** `minopsMade` gets each new array. `minopsFilling` gets one that is about to be filled, or its like for `from`. */
export function countedArrays(node: Node): Wrap[] {
  const counted = (array: Node, isFilling: boolean): Wrap[] => [
    wrap(array, isFilling ? " minopsFilling(" : " minopsMade(", ")"),
  ];
  const [first] = node.is("call") ? node.args : [];
  if (first && node.is("call") && /^(\w+\d\w*)?Array$/.test(node.name) && !node.receiver)
    return counted(node, !!node.parent?.is("call") && node.parent.name === "fill");
  if (first?.is("collection") && !first.isList && node.is("call") && node.name === "from") return counted(first, true);
  return isCopy(node) && !isPassing(node) ? counted(node, false) : [];
}
