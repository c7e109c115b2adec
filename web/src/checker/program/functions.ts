// The functions of a program: their names, parameters, results and calls.

import type { Node, Syntax } from "./tree.ts";

/** What stands before its parameters, or before the = that it follows. */
export function nameOf({ source }: Syntax, owner: Node): string | undefined {
  const lastWord = (from: number, to = from): string | undefined =>
    source
      .slice(from, to)
      .match(/[\p{L}\w$]+/gu)
      ?.at(-1);
  const { parent, from } = owner;
  return parent?.is("any definition")
    ? lastWord(parent.from, from)
    : lastWord(from, owner.all("any parameters")[0]?.from);
}

/** The names that a pattern, a declarator or a target of an assignment gives values to. */
export function namesIn(node: Node): Node[] {
  if (node.is("any name")) return [node];
  if (node.is("InitDeclarator", "ArrayDeclarator", "FunctionDeclarator", "OptionalParameterDeclaration"))
    return node.children.map(namesIn).find((names) => names.length > 0) ?? [];
  if (node.is("any arguments") || node.text.match(/^(std::)?tie\(/)) return node.children.slice(-1).flatMap(listed);
  const holdsNames = /Pattern|Declarator$|^Parameter|^(Tuple|Array|Parenthesized)Expression$/.test(node.type);
  return holdsNames ? listed(node) : [];
}

/** Those of its children that are no default value. */
const listed = ({ children }: Node): Node[] =>
  children.flatMap((child, i) => (children[i - 1]?.text === "=" ? [] : namesIn(child)));

export function parametersOf(owner: Node): Node[] {
  // Java's `a -> …` has no list.
  if (owner.is("LambdaExpression") && owner.children[0]?.is("any name")) return [owner.children[0]];
  const [list] = owner.all("any parameters");
  return list && list.inside("any function") === owner ? listed(list) : [];
}

/** The value itself, or both of its sides if it is a conditional. */
export function sidesOf(value: Node): Node[] {
  if (value.is("any parentheses")) return value.children.flatMap(sidesOf);
  if (!value.is("any conditional")) return [value];
  const parts = value.children.filter((part) => !part.is("LogicOp", "keyword if", "keyword else"));
  return [parts[value.child("keyword if") ? 0 : 1], parts[2]].filter(Boolean).flatMap(sidesOf);
}

/** What a function returns, through both sides of a conditional, last first. */
export function results(owner: Node): Node[] {
  if (!owner.child("any block")) return owner.children.slice(-1).flatMap(sidesOf);
  const own = owner.all("ReturnStatement").filter((statement) => statement.inside("any function") === owner);
  return own.flatMap(({ children }) => children.slice(1).flatMap(sidesOf)).reverse();
}

/** The calls of a function from inside itself, also as C++'s self(self, …). */
export function recursiveCalls(code: Syntax): Node[] {
  return code.root.all("any function").flatMap((owner) => {
    const calls = code.calls(nameOf(code, owner) ?? "", "self").map(({ node }) => node);
    return calls.filter((call) => owner.holds(call));
  });
}
