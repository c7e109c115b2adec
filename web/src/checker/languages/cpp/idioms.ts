import { type Code, type Idioms, replace } from "../../program/index.ts";
import { isZero, pitfalls } from "./pitfalls.ts";

export const idioms: Idioms<Code> = {
  toQueue(code, list, take) {
    const type = list.is("name") ? list.variable.statement?.type : undefined;
    if (!type?.is("type") || type.name.endsWith("queue")) return [];
    const kind = type.name === "stack" ? "queue" : "deque";
    return [
      ...(kind === "queue" ? [] : [replace(take, `${list.text}.pop_front()`)]),
      replace(type.word, kind),
      ...code.renamedCalls(list, { top: "front", back: "front" }),
      ...code.importing(`#include <${kind}>`, kind, "queue", "bits/stdc++.h"),
    ];
  },

  pitfalls,

  reset(_, { name, declaration, firstValue: value }) {
    const first = value?.is("call") && !value.isPassable ? `decltype(${name})${value.text}` : (value?.text ?? "{}");
    if (!declaration?.parent?.is("array")) return { statements: [`${name} = ${first};`] };
    const cells = value?.is("collection") ? value.members : [];
    const own = cells.flatMap((cell, i) => (isZero(cell) ? [] : `${name}[${i}] = ${cell.text};`));
    return { statements: [`for (auto& cell : ${name}) cell = 0;`, ...own] };
  },
};
