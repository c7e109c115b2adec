// A million arrays of a million cells would end the tab before any time limit, so large arrays are counted.

import type { AnyNode } from "acorn";
import { after, before, type Edit } from "../../syntax/edits.ts";
import type { Statement } from "./statements.ts";

const isArrayType = (node: AnyNode): boolean => node.type === "Identifier" && /^(?:\w+\d\w*)?Array$/.test(node.name);

const receiverOf = (node: AnyNode, method: string): AnyNode | undefined =>
  node.type === "MemberExpression" && node.property.type === "Identifier" && node.property.name === method
    ? node.object
    : undefined;

/** The edits that hand each new array, or what `Array.from` is about to copy, to minopsMade. */
export function countedArrays(statements: Statement[]): Edit[] {
  const parts = statements.flatMap((statement) => statement.parts);
  const filled = new Set(parts.map((node) => receiverOf(node, "fill")));
  const counted = ({ start: from, end: to }: AnyNode, isFilled: boolean): Edit[] => [
    before({ from, to }, "minopsMade("),
    after({ from, to }, `, ${isFilled})`),
  ];
  return parts.flatMap((node) => {
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
    const [first] = node.arguments;
    // Pairs and triples are made by the million, and are too small to matter.
    if (!first || first.type === "SpreadElement" || (first.type === "Literal" && Number(first.value) < 100)) return [];
    if (isArrayType(node.callee)) return counted(node, filled.has(node));
    const copier = receiverOf(node.callee, "from");
    return copier && isArrayType(copier) && first.type === "ObjectExpression" ? counted(first, true) : [];
  });
}
