import { linesAfter, renamedCalls, replace } from "../../program/splices.ts";
import type { Idioms } from "../language.ts";
import { pitfalls } from "./pitfalls.ts";

export const idioms: Idioms = {
  shiftedLists: (syntax) => [
    ...syntax.receivers(["shift", "unshift"]),
    ...syntax.receivers(["splice"], /^0$/),
    ...syntax.receivers(["slice"], /^1$/),
    // [first, ...rest] = queue
    ...syntax.root.all("VariableDeclaration", "AssignmentExpression").map(({ children }) => {
      const [pattern, , value] = children.slice(-3);
      return pattern?.is("ArrayPattern", "ArrayExpression") && pattern.child("Spread") ? value : undefined;
    }),
  ],
  searchedLists: (syntax) =>
    syntax.receivers(["includes", "indexOf", "lastIndexOf", "some", "every", "find", "findIndex"]),
  sortedLists: (syntax) => syntax.receivers(["sort", "toSorted"]),
  stacks: (syntax) => [...syntax.receivers(["pop", "unshift"]), ...syntax.countingDown()],
  sizes: (syntax) => [
    ...syntax.calls("Array").map(({ args }) => args[0]),
    ...syntax.root.all("NewExpression").map((made) => /Array\b/.test(made.text) && made.child("ArgList")?.children[0]),
    ...syntax.root.all("Property").map(({ children: [key, value] }) => key.text === "length" && value),
  ],
  loopLimits: ({ root }) => root.all("ForSpec").map((head) => head.child("VariableDeclaration")?.children.at(-1)),
  pops: ["pop"],
  shifts: ["shift"],

  // shift() would be too slow, so the queue gets a head.
  toQueue(syntax, list, take) {
    const head = syntax.root.mentions("head") ? `${list}Head` : "head";
    const declaration = syntax.valuesOf(list)[0]?.inside("VariableDeclaration");
    if (!declaration || !/^\w+$/.test(list)) return [];
    const lengths = syntax.root.all("MemberExpression").filter(({ text }) => text === `${list}.length`);
    return [
      replace(take, `${list}[${head}++]`),
      linesAfter(syntax, declaration, [`let ${head} = 0;`]),
      ...lengths.map((length) => {
        const test =
          length.parent && /^\w+\.length\s*(?:>|!==?)\s*0$/.test(length.parent.text) ? length.parent : length;
        const isCondition = test.parent?.parent?.is("any loop");
        return isCondition ? replace(test, `${head} < ${length.text}`) : replace(length, `(${length.text} - ${head})`);
      }),
    ];
  },

  toSet: (syntax, list) => [
    ...syntax.valuesOf(list).map((value) => replace(value, `new Set(${value.text === "[]" ? "" : value.text})`)),
    ...renamedCalls(syntax, list, { push: "add", includes: "has" }),
  ],

  dropSeen(level, seen) {
    const filter = `filter((value) => !${seen}.has(value) && ${seen}.add(value))`;
    return [[`${level} = ${level}.${filter};`], [`${level} = new Set([...${level}].${filter});`]];
  },

  pitfalls,

  globals: (syntax) =>
    syntax.root.children.flatMap((statement) => {
      const declaration = statement.is("ExportDeclaration") ? statement.children[1] : statement;
      if (!declaration?.is("VariableDeclaration")) return [];
      const constant = declaration.child("keyword const");
      const edits = constant && [replace(constant, "let")];
      const names = declaration.children.filter((node) => node.is("VariableDefinition"));
      return names.flatMap(({ text }) => {
        const value = syntax.firstValueOfVariable(text);
        return value ? [{ declaration, reset: [`${text} = ${value.text};`], edits }] : [];
      });
    }),
};
