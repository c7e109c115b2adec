import { needing, renamedCalls, replace } from "../../program/splices.ts";
import type { Finder, Idioms } from "../language.ts";
import { pitfalls } from "./pitfalls.ts";

/** The v of a call whose arguments start with v.begin(), and go on with v.end() unless the call is v's own. */
const ranges =
  (...names: string[]): Finder =>
  (syntax) => {
    const starts = syntax.calls("begin", "rbegin");
    const calls = syntax.calls(...names).filter(({ receiver, args }) => receiver || /\.r?end\(\)$/.test(args[1]?.text));
    return calls.map(({ args }) => starts.find(({ node }) => node === args[0])?.receiver);
  };

export const idioms: Idioms = {
  shiftedLists: ranges("erase", "insert"),
  searchedLists: ranges("find", "find_if", "count", "any_of", "none_of"),
  sortedLists: ranges("sort", "stable_sort"),
  stacks: (syntax) => [
    ...syntax.root.all("TypeIdentifier").filter(({ text }) => text === "stack"),
    ...syntax.receivers(["pop_back", "push_front", "emplace_front"]),
    ...syntax.countingDown(),
  ],
  sizes: (syntax) => [
    ...syntax.calls("resize", "assign", "calloc").map(({ args }) => args[0]),
    ...syntax.calls("malloc").flatMap(({ args }) => (args[0]?.is("BinaryExpression") ? args[0].children : [])),
    // The parser takes `vector<int> table(y)` for a function's declaration.
    ...syntax.root
      .all("Declaration")
      .flatMap((node) => node.all("ArgumentList", "ParameterList").map(({ children }) => children[0])),
    ...syntax.root.all("ArrayDeclarator", "NewDeclarator").map(({ children }) => children.at(-1)),
  ],
  loopLimits: ({ root }) =>
    root.all("ForStatement").map((loop) => loop.child("Declaration")?.child("InitDeclarator")?.children.at(-1)),
  pops: ["pop", "pop_back"],
  shifts: ["erase"],

  toQueue(syntax, list, take) {
    const declared = syntax.root
      .all("Declaration")
      .find((node) => node.children.slice(1).some((one) => one.all("Identifier")[0]?.text === list));
    const type = declared?.all("TypeIdentifier")[0];
    if (!type || type.text.endsWith("queue")) return [];
    const kind = type.text === "stack" ? "queue" : "deque";
    return [
      ...(kind === "queue" ? [] : [replace(take, `${list}.pop_front()`)]),
      replace(type, kind),
      ...renamedCalls(syntax, list, { top: "front", back: "front" }),
      ...needing(syntax, new RegExp(`<(${kind}|queue|bits/stdc\\+\\+\\.h)>`), `#include <${kind}>`),
    ];
  },

  // std::find is as slow on a set, so more would have to change than a small repair does.
  toSet: () => [],

  pitfalls,

  globals: ({ root }) =>
    root.children.flatMap((declaration) => {
      if (!declaration.is("Declaration") || /\bconst(expr)?\b/.test(declaration.text)) return [];
      const variables = declaration.children.filter((one) => one.is("Identifier", "InitDeclarator", "ArrayDeclarator"));
      return variables.map((variable) => {
        const name = variable.all("Identifier")[0].text;
        const value = variable.is("InitDeclarator") ? variable.children.at(-1) : undefined;
        const first = value?.is("ArgumentList") ? `decltype(${name})${value.text}` : (value?.text ?? "{}");
        const isArray = variable.all("ArrayDeclarator").length > 0;
        return { declaration, reset: [isArray ? `for (auto& cell : ${name}) cell = 0;` : `${name} = ${first};`] };
      });
    }),
};
