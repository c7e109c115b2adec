import type { Code, Library } from "../../program/index.ts";

export const library: Library<Code> = {
  operations: {
    stores: "append appendleft extend extendleft add insert update setdefault put put_nowait heappush heappushpop",
    asks: "count index",
    reads: "get",
    takes: "pop popleft popitem get get_nowait heappop",
    pops: "pop",
    measures: "len",
    allocates: "bytearray",
    counts: "range",
    filters: "filter",
    minimises: "min",
    prints: "print write",
    infinity: `inf maxsize float('inf') float("inf")`,
  },
  lists: {
    shifted: (code) => [
      ...code.receivers("pop(0) insert(0)"),
      ...code
        .named("remove")
        .map(({ receiver, args: [first] }) => first?.is("index") && first.index.number === 0 && receiver),
      ...code.all("index").map(({ table, index, parent }) => {
        const deletesFirst = parent?.children[0].text === "del" && /^(0|0?:1)$/.test(index.text);
        return (deletesFirst || index.text === "1:") && table;
      }),
    ],
    searched: (code) => [...code.binaries("in", "not in").map(({ right }) => right), ...code.receivers("index count")],
    sorted: (code) => [
      ...code.receivers("sort"),
      ...code.named("sorted").map(({ args }) => args[0]?.is("name") && args[0]),
    ],
    stacked: (code) => code.receivers("pop() pop(-1) appendleft insert"),
  },
  // A set goes by hashes, and only a whole number has the same one in 32 bits as in 64.
  hasOwnOrder: (_, { text, cells }) => !!cells?.[1] && !cells[0].key && /^(frozenset\()?\{[^\d-]/.test(text),
  sizes: (code) => code.binaries("*").map(({ left, right }) => left.is("collection") && right),
};
