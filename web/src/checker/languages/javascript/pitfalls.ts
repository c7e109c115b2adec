// What people expect of JavaScript, and it does not do.

import { parametersOf } from "../../program/functions.ts";
import { replace } from "../../program/splices.ts";
import type { Syntax } from "../../program/tree.ts";
import type { Mend } from "../language.ts";

/** A `return` in the callback of `forEach` leaves the callback alone. In a loop it leaves the function. */
function lostReturns(syntax: Syntax): Mend[] {
  return syntax.calls("forEach").flatMap(({ node, receiver, args: [callback] }) => {
    const [statement, body] = [node.parent, callback?.child("any block")];
    if (!receiver || !body || !statement?.is("ExpressionStatement")) return [];
    const returns = body.all("ReturnStatement").filter((one) => one.inside("any function") === callback);
    const at = returns.find(({ children }) => children.length > 1);
    const [parameter, another] = callback.child("any parameters")?.children ?? parametersOf(callback);
    if (!at || !parameter || another) return [];
    const edits = [
      replace({ from: statement.from, to: body.from }, `for (const ${parameter.text} of ${receiver.text}) `),
      ...returns.flatMap((one) => (one.children.length > 1 ? [] : replace(one.children[0], "continue"))),
      replace({ from: body.to, to: statement.to }, ""),
    ];
    return { at, edits };
  });
}

/** With no comparison, numbers are sorted as text. */
const textSorts = (syntax: Syntax): Mend[] =>
  syntax
    .calls("sort", "toSorted")
    .filter(({ args }) => args.length === 0)
    .map(({ node, name }) => ({ at: name, edits: [replace({ from: name.to, to: node.to }, "((a, b) => a - b)")] }));

export const pitfalls = (syntax: Syntax): Mend[] => [...lostReturns(syntax), ...textSorts(syntax)];
