import { needing, renamedCalls, replace } from "../../program/splices.ts";
import type { Idioms } from "../language.ts";

export const idioms: Idioms = {
  shiftedLists: (syntax) => [
    ...syntax.receivers(["pop", "insert"], /^0$/),
    ...syntax.receivers(["remove"], /\[0\]$/),
    ...syntax.subscripts().map(({ node, array, index }) => {
      const deletesFirst = node.parent?.is("DeleteStatement") && /^(0|0?:1)$/.test(index.text);
      return (deletesFirst || index.text === "1:") && array;
    }),
  ],
  searchedLists: (syntax) => [
    ...syntax.binaries("in").map(({ right }) => right),
    ...syntax.receivers(["index", "count"]),
  ],
  sortedLists: (syntax) => [
    ...syntax.receivers(["sort"]),
    ...syntax.calls("sorted").map(({ args }) => args[0]?.is("any name") && args[1]?.text !== "for" && args[0]),
  ],
  stacks: (syntax) => [...syntax.receivers(["pop"], /^(-1)?$/), ...syntax.receivers(["appendleft", "insert"])],
  sizes: (syntax) => [
    ...syntax.calls("bytearray").map(({ args }) => args[0]),
    ...syntax.binaries("*").map(({ left, right }) => left.is("ArrayExpression") && right),
    // A range that counts down ends below its last index.
    ...syntax.calls("range").map(({ args }) => !args[2]?.text.startsWith("-") && args.slice(0, 2).at(-1)),
  ],
  loopLimits: (syntax) => syntax.calls("range").flatMap(({ args }) => args.slice(0, 2)),
  pops: ["pop"],
  shifts: [],

  toQueue(syntax, list, take) {
    const lists = syntax.valuesOf(list).filter(({ text }) => !text.includes("deque"));
    return [
      replace(take, `${list}.popleft()`),
      ...lists.map((value) => replace(value, `deque(${/^(\[\]|list\(\))$/.test(value.text) ? "" : value.text})`)),
      ...(lists.length > 0 ? needing(syntax, /import .*\bdeque\b/, "from collections import deque") : []),
    ];
  },

  toSet: (syntax, list) => [
    ...syntax.valuesOf(list).map((value) => replace(value, `set(${value.text === "[]" ? "" : value.text})`)),
    ...renamedCalls(syntax, list, { append: "add" }),
  ],

  dropSeen: (level, seen) => [[`${level} = set(${level}) - ${seen}`, `${seen}.update(${level})`]],

  globals: (syntax) =>
    syntax.root.children.flatMap((declaration) => {
      const name = declaration.is("AssignStatement") ? declaration.children[0].text : "";
      const value = syntax.firstValueOfVariable(name);
      if (!value) return [];
      const isDeclared = syntax.solution?.statements.some((node) => node.is("ScopeStatement") && node.mentions(name));
      return [{ declaration, reset: [...(isDeclared ? [] : [`global ${name}`]), `${name} = ${value.text}`] }];
    }),
};
