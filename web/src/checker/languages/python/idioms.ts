import { type Code, type Idioms, type Node, replace } from "../../program/index.ts";

const isEmpty = (value: Node): boolean => /^(\[\]|list\(\))$/.test(value.text);

/** As through a cache or a generator. CPython then runs out of its own stack, whatever the recursion limit is. */
const mayPassThroughC = (call: Node<"call">): boolean =>
  call.inside("function", "comprehension") !== call.target || !call.target?.parent?.is("block");

export const idioms: Idioms<Code> = {
  toQueue(code, list, take) {
    const lists = code.valuesOf(list).filter((value) => !(value.is("call") && value.name === "deque"));
    const line = code.importing("from collections import deque", "collections.deque", "collections.*");
    return [
      replace(take, `${list.text}.popleft()`),
      ...lists.map((value) => replace(value, `deque(${isEmpty(value) ? "" : value.text})`)),
      ...(lists.length > 0 ? line : []),
    ];
  },

  toSet: (code, list) => [
    ...code.valuesOf(list).map((value) => replace(value, `set(${isEmpty(value) ? "" : value.text})`)),
    ...code.renamedCalls(list, { append: "add" }),
  ],

  dropSeen: (level, seen) => [[`${level} = set(${level}) - ${seen}`, `${seen}.update(${level})`]],

  deepen(code) {
    if (code.recursiveCalls.some(mayPassThroughC)) return [];
    const [limit] = code.named("setrecursionlimit").flatMap(({ args }) => args);
    if (limit) return [replace(limit, "10**7")];
    return [...code.atOpening("sys.setrecursionlimit(10**7)"), ...code.importing("import sys", "sys")];
  },

  reset({ solution }, global) {
    const { name, firstValue: value } = global;
    const isDeclared = solution?.body.children.some((one) => one.is("outer") && one.mentions(global));
    return value && { statements: [...(isDeclared ? [] : [`global ${name}`]), `${name} = ${value.text}`] };
  },
};
