import { type Code, type Idioms, type Node, replace, type Splice } from "../../program/index.ts";
import { isAtBack, madeAs, ofType } from "./library.ts";
import { pitfalls } from "./pitfalls.ts";

/** Declares and makes that variable as other classes of java.util. */
function retyped(code: Code, list: Node, declaredAs: string, madeAsType: string): Splice[] {
  const declared = list.is("name") ? list.variable.statement?.type : undefined;
  const lines = (type: string): Splice[] => code.importing("import java.util.*;", "java.util.*", `java.util.${type}`);
  return [
    ...(declared?.is("type") && declared.args.length > 0 ? [replace(declared.word, declaredAs)] : []),
    ...madeAs(code, list).map(({ word }) => replace(word, madeAsType)),
    ...[declaredAs, madeAsType].flatMap(lines).slice(0, 1),
  ];
}

const ZEROS: Record<string, string | undefined> = { int: "0", long: "0", boolean: "false" };

export const idioms: Idioms<Code> = {
  toQueue(code, list, take) {
    const calls = code.all("call").filter(({ receiver }) => list.isSame(receiver));
    const looks = calls.filter((call) => call.name === "get" && (call.args[0]?.number === 0 || isAtBack(call)));
    const isQueue = ofType(code, "ArrayDeque LinkedList", [list])[0] && !calls.some(({ name }) => name === "remove");
    return [
      replace(take, `${list.text}.poll()`),
      ...looks.map((look) => replace(look, `${list.text}.peek()`)),
      ...code.renamedCalls(list, { push: "add", empty: "isEmpty", peekLast: "peek", getLast: "peek" }),
      ...(isQueue ? [] : retyped(code, list, "Queue", "ArrayDeque")),
    ];
  },

  toSet: (code, list) => retyped(code, list, "Set", "HashSet"),
  pitfalls,

  reset(_, { name, firstValue: value, statement }) {
    const [type, lock] = [statement?.type?.text ?? "", statement?.lock];
    const first = value?.isPassable === false ? `new ${type} ${value.text}` : (value?.text ?? ZEROS[type]);
    const splices = lock && [replace({ from: lock.from, to: lock.to + 1 }, "")];
    return first ? { statements: [`${name} = ${first};`], splices } : undefined;
  },
  // Each call has a new object, so only a static field outlasts it.
  onlyGlobalsKeepState: true,
};
