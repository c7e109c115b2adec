// A million arrays of a million cells would end the tab before any time limit, so large arrays are counted.

import type { AnyNode, MemberExpression } from "acorn";
import { after, before, type Splice } from "../../program/splices.ts";
import type { Statement } from "./statements.ts";

const isArrayType = (node: AnyNode): boolean => node.type === "Identifier" && /^(?:\w+\d\w*)?Array$/.test(node.name);

const isMember = (node: AnyNode, name: RegExp): node is MemberExpression =>
  node.type === "MemberExpression" && node.property.type === "Identifier" && name.test(node.property.name);

function isCopy(node: AnyNode): boolean {
  if (node.type === "ArrayExpression") return node.elements.some((element) => element?.type === "SpreadElement");
  return node.type === "CallExpression" && isMember(node.callee, /^(slice|concat|map|from)$/);
}

/** What the node puts into a container. */
function storedBy(node: AnyNode): (AnyNode | null)[] {
  if (node.type === "CallExpression") return isMember(node.callee, /^(push|unshift|add|set)$/) ? node.arguments : [];
  if (node.type === "AssignmentExpression") return node.left.type === "MemberExpression" ? [node.right] : [];
  return node.type === "ArrayExpression" ? node.elements : node.type === "Property" ? [node.value] : [];
}

/** `minopsMade` gets each new array. `minopsFilling` gets one that is about to be filled, or its like for `from`. */
export function countedArrays(statements: Statement[]): Splice[] {
  const parts = statements.flatMap((statement) => statement.parts);
  const filled = new Set<AnyNode>(parts.flatMap((node) => (isMember(node, /^fill$/) ? node.object : [])));
  const stored = new Set(parts.flatMap(storedBy).flatMap((node) => (node?.type === "Identifier" ? node.name : [])));
  // A copy that is only read, or replaces an array that nothing else holds, does not add up.
  const passing = new Set<AnyNode>(
    parts.flatMap((node) => {
      if (node.type === "MemberExpression") return node.object;
      if (node.type === "AssignmentExpression")
        return node.left.type === "Identifier" && !stored.has(node.left.name) ? node.right : [];
      return node.type === "ChainExpression" ? node.expression : [];
    }),
  );
  const counted = ({ start: from, end: to }: AnyNode, isFilling: boolean): Splice[] => [
    before({ from, to }, isFilling ? " minopsFilling(" : " minopsMade("),
    after({ from, to }, ")"),
  ];
  return parts.flatMap((node) => {
    if (node.type === "CallExpression" || node.type === "NewExpression") {
      const { callee } = node;
      const [first] = node.arguments;
      if (first && isArrayType(callee)) return counted(node, filled.has(node));
      if (first?.type === "ObjectExpression" && isMember(callee, /^from$/)) return counted(first, true);
    }
    return isCopy(node) && !passing.has(node) ? counted(node, false) : [];
  });
}
