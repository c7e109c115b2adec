// What people expect of JavaScript, and it does not do.

import { type Code, type Edit, edit, type Node, replace } from "../../program/index.ts";

/** A `return` in the callback of `forEach` leaves the callback alone. In a loop it leaves the function. */
function lostReturn({ name, receiver, args: [callback], parent }: Node<"call">): Edit[] {
  if (name !== "forEach" || !receiver || !parent?.is("plain") || !callback?.is("function")) return [];
  const { body, declared } = callback;
  const returns = body.all("jump").filter((one) => one.word === "return" && one.inside("function") === callback);
  const at = returns.find(({ value }) => value);
  const [parameter, another] = callback.children.filter((one) => one.is("name", "collection") && one !== declared);
  if (!at || !parameter || another) return [];
  const splices = [
    replace({ from: parent.from, to: body.from }, `for (const ${parameter.text} of ${receiver.text}) `),
    ...returns.flatMap(({ value, keyword }) => (value ? [] : replace(keyword, "continue"))),
    replace({ from: body.to, to: parent.to }, ""),
  ];
  return edit("loop for forEach", at, splices, 1.5);
}

/** With no comparison, numbers are sorted as text. */
function textSort({ name, callee, args, to }: Node<"call">): Edit[] {
  if (!["sort", "toSorted"].includes(name) || !callee || args.length > 0) return [];
  return edit("sort as numbers", callee, [replace({ from: callee.to, to }, "((a, b) => a - b)")], 1.5);
}

export const pitfalls = (code: Code): Edit[] =>
  [lostReturn, textSort].flatMap((edits) => code.all("call").flatMap(edits));
