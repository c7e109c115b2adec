import { numberIn, numbers, shifted } from "../../program/numbers.ts";
import { replace, type Splice } from "../../program/splices.ts";
import { loopIn } from "../../program/statements.ts";
import type { Binary, Node } from "../../program/tree.ts";
import type { Cause } from "./cause.ts";
import { LIMIT } from "./shared.ts";

const FLIPPED: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const MOST_PAIRED = 6;
const MOVES = 3;

const flip = ({ operator }: Binary): Splice => replace(operator, FLIPPED[operator.text]);
const eachAlone = (edits: Splice[]): Splice[][] => edits.map((edit) => [edit]);

/** What says where the loop that has this limit ends. */
function rangeOf(limit: Node): Node {
  const loop = limit.inside("any loop");
  return limit.inside("any arguments") ?? (loop && loopIn(loop).condition) ?? limit;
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
  repairs(code, { names: [x, y] }, failure) {
    const { sizes, loopLimits } = code.language.idioms;
    const overran = failure.verdict === "crash" && failure.error;
    const comparisons = code.binaries(...Object.keys(FLIPPED));
    const isEnd = (node: Node, name: string): boolean => node.text === name || (name === y && numberIn(node) === LIMIT);
    // `value < y` leaves y out, and so does skipping `value >= y`. It is the reverse at x.
    const leavesOut = (name: string, signs: string[]): Splice[] =>
      comparisons.filter((one) => isEnd(signs.includes(one.operator.text) ? one.right : one.left, name)).map(flip);
    const [atX, atY] = [leavesOut(x, [">", "<="]), leavesOut(y, ["<", ">="])];
    const tooShort = sizes(code).flatMap((size) =>
      size && (size.mentions(y) || size.text === y) && !/\+\s*[1-9]/.test(size.text) ? shifted(size, 1) : [],
    );
    const limits = numbers(code).flatMap((node) => (numberIn(node) === LIMIT ? replace(node, `${LIMIT + 1}`) : []));
    const likely = overran ? [...tooShort, ...limits, ...atY] : [...atY, ...tooShort, ...limits];
    const first = [...eachAlone(likely), atY, tooShort, limits, [...atY, ...tooShort], ...eachAlone(atX), atX];
    // A loop that runs one too far is mended by the opposite flip.
    if (overran)
      return [...first, ...eachAlone(comparisons.filter(({ operator }) => operator.text === "<=").map(flip))];
    // The advice would not fit a loop over the three moves, so a general edit mends that.
    const isAboutMoves = (parts: Node[]): boolean =>
      parts.some((part) => numberIn(part) <= MOVES) && !parts.some((part) => part.mentions(x) || part.mentions(y));
    const others = comparisons.filter(({ left, right }) => !isAboutMoves([left, right]));
    const starts = loopLimits(code).flatMap((limit) => (limit && !isAboutMoves([limit, rangeOf(limit)]) ? limit : []));
    return [
      ...first,
      ...likely.slice(0, MOST_PAIRED).flatMap((one, i, all) => all.slice(i + 1).map((other) => [one, other])),
      ...eachAlone(others.map(flip)),
      ...eachAlone(starts.flatMap((limit) => [shifted(limit, -1), shifted(limit, 1)])),
    ];
  },
};
