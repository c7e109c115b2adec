import type { Code, Library, Node } from "../../program/index.ts";

/** The queue of `[first, ...rest] = queue`. */
const restOf = ({ target, value }: Node<"assignment">): Node | false | undefined =>
  target.is("collection") && target.isList && target.members.some((one) => one.is("unary")) && value;

export const library: Library<Code> = {
  operations: {
    stores: "push unshift add set splice",
    asks: "has includes indexOf",
    reads: "get at",
    writes: "set",
    takes: "pop shift get at",
    pops: "pop",
    shifts: "shift",
    measures: "length size",
    allocates: "Array Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array Float32Array Float64Array",
    filters: "filter",
    minimises: "min",
    prints: "console.log write",
    infinity: "Infinity POSITIVE_INFINITY MAX_VALUE MAX_SAFE_INTEGER",
  },
  lists: {
    shifted: (code) => [...code.receivers("shift unshift splice(0) slice(1)"), ...code.all("assignment").map(restOf)],
    searched: (code) => code.receivers("includes indexOf lastIndexOf some every find findIndex"),
    sorted: (code) => code.receivers("sort toSorted"),
    stacked: (code) => code.receivers("pop unshift"),
  },
  // { length: y }
  sizes: (code) =>
    code.all("collection").map(({ children: [key, value] }) => key?.is("word") && key.text === "length" && value),
};
