// Small questions about the parts of a tree.

import type { Node, Variable } from "./nodes.ts";
import type { Span } from "./span.ts";

/** What `and` and `or` join in a condition, in order. */
export const clausesOf = (node: Node): Node[] => (node.has("and", "or") ? node.sides.flatMap(clausesOf) : [node]);

/** The value itself, or both of its sides if it is a conditional. */
const sidesOf = (value: Node): Node[] => (value.is("conditional") ? value.sides.flatMap(sidesOf) : [value]);

/** What a target, a pattern or a declaration gives values to. */
export function placesIn(node: Node): Node[] {
  if (node.is("collection")) return node.members.flatMap(placesIn);
  if (node.is("declaration")) return node.declarators.flatMap(placesIn);
  if (node.is("array") && node.declared) return placesIn(node.declared);
  if (node.is("unary") && node.sign === "spread") return placesIn(node.operand);
  return node.is("assignment") ? placesIn(node.target) : [node];
}

export const namesIn = (node: Node): Node<"name">[] => placesIn(node).filter((place) => place.is("name"));

/** The values that go into a container with it: the members of a pair or a record, each apart. */
export function membersOf(node: Node): Node[] {
  if (node.is("comprehension")) return membersOf(node.element);
  if (node.is("unary") && node.sign === "spread") return membersOf(node.operand);
  if (node.is("call") && (node.isNew || node.does("pairs"))) return node.args.flatMap(membersOf);
  return node.is("collection") ? node.members.flatMap(membersOf) : [node];
}

/** What a function returns, through both sides of a conditional, last first. */
export function resultsOf(owner?: Node): Node[] {
  if (!owner?.is("function")) return [];
  if (!owner.body.is("block")) return sidesOf(owner.body);
  const own = owner.all("jump").filter((jump) => jump.inside("function") === owner);
  return own.flatMap(({ value }) => (value ? sidesOf(value) : [])).reverse();
}

/** It does something when it runs, as an empty statement, a docstring or "use strict" does not. */
export const isStatement = (node: Node): boolean =>
  !!node.parent?.is("block") &&
  !node.is("block", "label", "function", "class", "import", "word") &&
  !(node.is("plain") && node.expression.is("literal"));

/** What is between the braces of a function's body, after whatever must stay first in it. */
export function insideOf({ from, to, children: [first] }: Node): Span {
  return { from: first?.is("label", "plain") && !isStatement(first) ? first.to : from + 1, to: to - 1 };
}

/** The innermost statement that has it. */
export function statementAt(node: Node, span: Span): Node | undefined {
  const inner = node.children.find((child) => child.holds(span));
  return (inner && statementAt(inner, span)) ?? (isStatement(node) ? node : undefined);
}

/** A compiler can work it out: it has only literals, and constants that are made of those. */
export function isConstant(node: Node, asked: Variable[] = []): boolean {
  return node.all().every((part) => {
    if (!part.is("name")) return !part.is("call", "index", "assignment", "update");
    const { variable } = part;
    if (!variable.declaration) return !variable.names.some(({ isWritten }) => isWritten);
    const value = variable.statement?.isConstant && !asked.includes(variable) && variable.firstValue;
    return !!value && isConstant(value, [...asked, variable]);
  });
}
