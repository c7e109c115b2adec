// Java does not run in the page. So its types must tell what a count would, and no repair can be proven.

import type { Node, Syntax } from "../../syntax/tree.ts";
import type { Idioms } from "../language.ts";

/** Those of the lists that are only ever made as one of these types. */
function ofType({ root }: Syntax, types: RegExp, lists: (Node | undefined)[]): (Node | undefined)[] {
  const made = root.all("VariableDeclarator", "AssignmentExpression").flatMap(({ children }) => {
    const type = /^new\s+(?:[\w.]+\.)?(\w+)/.exec(children.at(-1)?.text ?? "")?.[1];
    return type ? [{ name: children[0].text.replace("this.", ""), type }] : [];
  });
  return lists.filter((list) => {
    const own = made.filter(({ name }) => name === list?.text.replace("this.", ""));
    return own.length > 0 && own.every(({ type }) => types.test(type));
  });
}

export const idioms: Idioms = {
  // A LinkedList's remove(0) is fine.
  shiftedLists: (syntax) =>
    ofType(syntax, /^(ArrayList|Vector|Stack)$/, [
      ...syntax.receivers(["remove"], /^0$/),
      ...syntax.calls("add").map(({ receiver, args }) => (args[0]?.text === "0" && args[1] ? receiver : undefined)),
    ]),
  searchedLists: (syntax) =>
    ofType(
      syntax,
      /^((Array|Linked)List|ArrayDeque|PriorityQueue|Vector|Stack)$/,
      syntax.receivers(["contains", "indexOf"]),
    ),
  sortedLists: (syntax) => syntax.calls("sort").map(({ node }) => node),
  stacks: (syntax) => [
    ...syntax.receivers(["push", "pop", "pollLast", "removeLast", "addFirst", "offerFirst"]),
    ...syntax.receivers(["remove"], /size\(\)/),
    ...syntax.countingDown(),
  ],
  sizes: () => [],
  loopLimits: () => [],
  pops: ["pop", "pollLast", "removeLast"],
  shifts: [],
  toQueue: () => [],
  toSet: () => [],
  globals: ({ root }) =>
    root
      .all("FieldDeclaration")
      .filter(({ text }) => !/\bfinal\s+(static\s+)?(int|long)\s+\w+\s*=/.test(text))
      .map((declaration) => ({ declaration, reset: [] })),
  onlyGlobalsKeepState: true,
};
