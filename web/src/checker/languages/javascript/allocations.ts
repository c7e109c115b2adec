// A million arrays of a million cells would end the tab before any time limit, so large arrays are counted.

import type { AnyNode, MemberExpression } from "acorn";
import { after, before, type Edit } from "../../syntax/edits.ts";
import type { Statement } from "./statements.ts";

const isArrayType = (node: AnyNode): boolean => node.type === "Identifier" && /^(?:\w+\d\w*)?Array$/.test(node.name);

const isMember = (node: AnyNode, name: RegExp): node is MemberExpression =>
  node.type === "MemberExpression" && node.property.type === "Identifier" && name.test(node.property.name);

function isCopy(node: AnyNode): boolean {
  if (node.type === "ArrayExpression") return node.elements.some((element) => element?.type === "SpreadElement");
  return node.type === "CallExpression" && isMember(node.callee, /^(slice|concat|map|from)$/);
}

/** `minopsMade` gets each new array. `minopsFilling` gets one that is about to be filled, or its like for `from`. */
export function countedArrays(statements: Statement[]): Edit[] {
  const parts = statements.flatMap((statement) => statement.parts);
  const filled = new Set<AnyNode>(parts.flatMap((node) => (isMember(node, /^fill$/) ? node.object : [])));
  // A copy that is only read, or takes the place of a variable's old array, does not add up.
  const passing = new Set<AnyNode>(
    parts.flatMap((node) => {
      if (node.type === "MemberExpression") return node.object;
      if (node.type === "AssignmentExpression") return node.left.type === "Identifier" ? node.right : [];
      return node.type === "ChainExpression" ? node.expression : [];
    }),
  );
  const counted = ({ start: from, end: to }: AnyNode, isFilling: boolean): Edit[] => [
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
