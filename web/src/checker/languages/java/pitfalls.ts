// What people expect of Java, and it does not do.

import { type Code, type Edit, edit, type Node, replace } from "../../program/index.ts";

/** Between two `Integer`s, `==` asks whether they are one object, which equal numbers are only up to 127. */
function comparedBoxes(code: Code): Edit[] {
  const isBox = (type?: Node): boolean => !!type?.is("type") && ["Integer", "Long"].includes(type.name);
  const mayBeBox = (node: Node): boolean =>
    node.is("name") ? isBox(node.variable.statement?.type) : node.is("call", "index", "member");
  return (code.all("type").some(isBox) ? code.binaries("==", "!=") : []).flatMap((at) => {
    const test = `${at.sign === "==" ? "" : "!"}${at.left.bracketed}.equals(${at.right.text})`;
    // `>=` often mends it too, by unboxing, but does not show why.
    return at.sides.every(mayBeBox) ? edit("equals for boxes", at, test, 1.1) : [];
  });
}

/** An `int` becomes an `Integer`, which no `Long` equals. */
const soughtLongs = (code: Code): Edit[] =>
  code.calls("asks", "reads").flatMap(({ receiver, args: [at] }) => {
    const type = receiver?.is("name") ? receiver.variable.statement?.type : undefined;
    const holdsLongs = type?.is("type") && type.args[0]?.text === "Long";
    return at && holdsLongs
      ? edit("seek a long", at, `(long) ${at.is("binary") ? `(${at.text})` : at.text}`, 1, "long")
      : [];
  });

/** `(a, b) -> b - a` puts the largest first. */
function reversedComparators(code: Code): Edit[] {
  return code.all("function").flatMap((at) => {
    const [first, second, third] = at.trait === "lambda" ? at.parameters : [];
    const swap = second && !third ? [replace(first, second.name), replace(second, first.name)] : [];
    return edit("least first", at, swap, 1.5);
  });
}

export const pitfalls = (code: Code): Edit[] =>
  [comparedBoxes, soughtLongs, reversedComparators].flatMap((edits) => edits(code));
