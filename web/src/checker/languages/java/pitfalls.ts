// What people expect of Java, and it does not do.

import { parametersOf } from "../../program/functions.ts";
import { replace } from "../../program/splices.ts";
import type { Node, Syntax } from "../../program/tree.ts";
import type { Mend } from "../language.ts";

/** Between two `Integer`s, `==` asks whether they are one object, which equal numbers are only up to 127. */
function comparedBoxes(syntax: Syntax): Mend[] {
  const boxes = new Set(Array.from(syntax.source.matchAll(/\b(?:Integer|Long) +([\p{L}\w]+)/gu), ([, name]) => name));
  const mayBeBox = (node: Node): boolean => boxes.has(node.text) || node.is("any call", "any subscript", "any member");
  if (!/\b(Integer|Long)\b(?!\.)/.test(syntax.source)) return [];
  return syntax.binaries("==", "!=").flatMap(({ node: at, left, operator, right }) => {
    const test = `${operator.text === "==" ? "" : "!"}${left.text}.equals(${right.text})`;
    // `>=` often mends it too, by unboxing, but does not show why.
    return mayBeBox(left) && mayBeBox(right) ? { at, edits: [replace(at, test)], size: 1.1 } : [];
  });
}

/** `(a, b) -> b - a` puts the largest first. */
function reversedComparators({ root }: Syntax): Mend[] {
  return root.all("LambdaExpression").flatMap((at) => {
    const [first, second, third] = parametersOf(at);
    return second && !third ? { at, edits: [replace(first, second.text), replace(second, first.text)] } : [];
  });
}

export const pitfalls = (syntax: Syntax): Mend[] => [...comparedBoxes(syntax), ...reversedComparators(syntax)];
