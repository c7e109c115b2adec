import type { Code, Library, Node } from "../../program/index.ts";

/** The v of a call whose arguments start with v.begin(), and go on with v.end() unless the call is v's own. */
function rangeOf({ receiver, args: [first, second] }: Node<"call">): Node | false | undefined {
  const isRange = receiver || (second?.is("call") && /^r?end$/.test(second.name));
  return isRange && first?.is("call") && /^r?begin$/.test(first.name) && first.receiver;
}

export const library: Library<Code> = {
  operations: {
    stores: "push push_back push_front emplace emplace_back emplace_front try_emplace insert insert_or_assign",
    asks: "count find contains",
    reads: "at",
    takes: "front back top first second get at",
    pops: "pop pop_back",
    shifts: "erase",
    measures: "size",
    allocates: "vector resize assign calloc",
    pairs: "make_pair make_tuple pair tuple",
    minimises: "min",
    prints: "cout printf",
    infinity: "INT_MAX max()",
  },
  hasOwnOrder: ({ statement }, { cells }) => !!cells?.[1] && /\bunordered_/.test(statement?.type?.text ?? ""),
  lists: {
    shifted: (code) => code.named("erase insert").map(rangeOf),
    searched: (code) => code.named("find find_if count any_of none_of").map(rangeOf),
    sorted: (code) => code.named("sort stable_sort").map(rangeOf),
    stacked: (code) => [
      ...code.all("type").filter(({ name }) => name === "stack"),
      ...code.receivers("pop_back push_front emplace_front"),
    ],
  },
  sizes: (code) => code.named("malloc").flatMap(({ args: [bytes] }) => (bytes?.is("binary") ? bytes.sides : [])),
};
