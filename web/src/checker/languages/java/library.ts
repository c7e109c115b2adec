import type { Code, Library, Node } from "../../program/index.ts";

/** The type in each `new` that the variable gets. */
export const madeAs = (code: Code, list?: Node): Node<"type">[] =>
  code.valuesOf(list).flatMap((value) => (value.is("call") && value.callee?.is("type") ? value.callee : []));

/** Those of the lists that are only ever made as one of these types. */
export function ofType(code: Code, types: string, lists: (Node | undefined)[]): (Node | undefined)[] {
  const fits = ({ name }: Node<"type">): boolean => types.split(" ").includes(name);
  return lists.filter((list) => madeAs(code, list).length > 0 && madeAs(code, list).every(fits));
}

/** Its argument is the place of the last element. */
export const isAtBack = ({ args }: Node<"call">): boolean => !!args[0]?.all().some((one) => one.does("measures"));

const ARRAYS = "ArrayList Vector Stack";

export const library: Library<Code> = {
  operations: {
    stores: "add addAll addFirst addLast offer offerFirst offerLast push put putIfAbsent merge set",
    asks: "contains containsKey indexOf",
    reads: "get getOrDefault",
    writes: "set",
    takes: "get poll pollFirst pollLast peek peekFirst peekLast remove removeFirst removeLast pop",
    pops: "pop pollLast removeLast",
    shifts: "remove removeFirst",
    measures: "length size",
    filters: "filter",
    minimises: "min",
    prints: "print println printf",
    infinity: "Integer.MAX_VALUE",
  },
  lists: {
    // A LinkedList's remove(0) is fine.
    shifted(code) {
      const inserts = code.named("add(0)").map(({ receiver, args }) => args[1] && receiver);
      return ofType(code, ARRAYS, [...code.receivers("remove(0) removeFirst"), ...inserts]);
    },
    searched: (code) =>
      ofType(code, `${ARRAYS} LinkedList ArrayDeque PriorityQueue`, code.receivers("contains indexOf")),
    sorted(code) {
      const isStatic = (owner?: Node): boolean => /\b(Arrays|Collections)$/.test(owner?.text ?? "");
      return code.named("sort").map(({ receiver, args }) => (isStatic(receiver) ? !args[2] && args[0] : receiver));
    },
    stacked: (code) => [
      ...code.receivers("push pop pollLast removeLast addFirst offerFirst"),
      ...code.named("remove").filter(isAtBack),
    ],
  },
};
