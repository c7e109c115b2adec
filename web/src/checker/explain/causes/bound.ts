import { type Code, type Edit, edit, type Input, LIMIT, type Node, shifted, together } from "../../program/index.ts";
import type { Cause } from "./cause.ts";

const FLIPPED: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const MOST_PAIRED = 6;
const MOVES = 3;

const moved = (node: Node, text: string): Edit[] => edit("move a bound", node, text);
const flip = ({ operator, sign }: Node<"binary">): Edit[] => moved(operator, FLIPPED[sign]);

/** The sizes of arrays and the ends of ranges: each must be one more than the last index. */
function* sizesIn(code: Code): Generator<Node | undefined | false> {
  for (const { args } of code.calls("allocates")) yield args[0];
  for (const { sizes } of code.all("array")) yield* sizes;
  yield* code.language.library.sizes?.(code) ?? [];
  // A range that counts down ends below its last index.
  for (const { args } of code.calls("counts")) yield !(args[2]?.number < 0) && args.slice(0, 2).at(-1);
}

/** What counting loops start from or stop at without a comparison, each with what says where its loop ends. */
function* loopLimitsIn(code: Code): Generator<Node[]> {
  for (const { form, variables, condition } of code.all("loop")) {
    const start = form === "for" && variables[0]?.declares && variables[0].variable.firstValue;
    if (start) yield [start, condition ?? start];
  }
  for (const range of code.calls("counts")) yield* range.args.slice(0, 2).map((limit) => [limit, range]);
}

export const bound: Cause = {
  en: {
    title: "A bound is off by one",
    advice: () => "x and y themselves must be allowed: a value may equal y, and an array needs y + 1 cells.",
  },
  ko: {
    title: "범위가 한 칸 어긋났어요",
    advice: () => "x와 y도 범위에 들어가야 해요. y와 같은 값도 허용하고, 배열은 y + 1칸으로 만드세요.",
  },
  // `<` for `<=`, and a size or a start that is off by one.
  *edits(code, failure) {
    const comparisons = code.binaries("<", "<=", ">", ">=");
    const isEnd = (node: Node, end: Input): boolean =>
      code.inputOf(node) === end || (end === "y" && node.number === LIMIT);
    // `value < y` leaves y out, and so does skipping `value >= y`. It is the reverse at x.
    const leavesOut = (end: Input, ...signs: string[]): Edit[] =>
      comparisons.filter((one) => isEnd(signs.includes(one.sign) ? one.right : one.left, end)).flatMap(flip);
    const [atX, atY] = [leavesOut("x", ">", "<="), leavesOut("y", "<", ">=")];
    const isShort = (size: Node): boolean =>
      code.names(size, "y") && !size.all().some((one) => one.has("+") && one.right.number >= 1);
    const tooShort = [...sizesIn(code)].flatMap((size) => (size && isShort(size) ? moved(size, shifted(size, 1)) : []));
    const limits = code.all("number").flatMap((one) => (one.value === LIMIT ? moved(one, `${LIMIT + 1}`) : []));
    const overran = failure.verdict === "crash" && failure.error;
    const likely = overran ? [...tooShort, ...limits, ...atY] : [...atY, ...tooShort, ...limits];
    yield* likely;
    for (const all of [atY, tooShort, limits, [...atY, ...tooShort]]) yield* together(all);
    yield* [...atX, ...together(atX)];
    // A loop that runs one too far is mended by the opposite flip.
    if (overran) return yield* code.binaries("<=").flatMap(flip);
    for (const [i, one] of likely.slice(0, MOST_PAIRED).entries())
      for (const other of likely.slice(i + 1, MOST_PAIRED)) yield* together([one, other]);
    // The advice would not fit a loop over the three moves, so a general edit mends that.
    const isAboutValues = (parts: Node[]): boolean =>
      !parts.some((part) => part.number <= MOVES) || parts.some((part) => code.names(part, "x", "y"));
    yield* comparisons.filter((one) => isAboutValues(one.sides)).flatMap(flip);
    for (const [limit] of [...loopLimitsIn(code)].filter(isAboutValues))
      yield* [...moved(limit, shifted(limit, -1)), ...moved(limit, shifted(limit, 1))];
  },
};
