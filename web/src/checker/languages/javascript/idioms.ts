import { type Code, type Idioms, replace } from "../../program/index.ts";
import { pitfalls } from "./pitfalls.ts";

export const idioms: Idioms<Code> = {
  // shift() would be too slow, so the queue gets a head.
  toQueue(code, list, take) {
    const declaration = list.is("name") && list.variable.firstValue && list.variable.statement;
    if (!declaration) return [];
    const head = code.freshName("head", `${list.name}Head`);
    const lengths = code.all("member").filter(({ name, object }) => name === "length" && object.isSame(list));
    return [
      replace(take, `${list.name}[${head}++]`),
      code.linesAfter(declaration, `let ${head} = 0;`),
      ...lengths.map((length) => {
        const { parent, text } = length;
        const test = parent?.has(">", "!=") && parent.right.number === 0 ? parent : length;
        return test.parent?.is("loop") ? replace(test, `${head} < ${text}`) : replace(length, `(${text} - ${head})`);
      }),
    ];
  },

  toSet: (code, list) => [
    ...code.valuesOf(list).map((value) => replace(value, `new Set(${value.text === "[]" ? "" : value.text})`)),
    ...code.renamedCalls(list, { push: "add", includes: "has" }),
  ],

  dropSeen(level, seen) {
    const filter = `filter((value) => !${seen}.has(value) && ${seen}.add(value))`;
    return [[`${level} = ${level}.${filter};`], [`${level} = new Set([...${level}].${filter});`]];
  },

  pitfalls,

  reset(_, { name, firstValue: value, statement }) {
    const lock = statement?.lock;
    return value && { statements: [`${name} = ${value.text};`], splices: lock && [replace(lock, "let")] };
  },
};
