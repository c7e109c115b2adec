import { type Code, type Edit, edit, type Node, together } from "../../program/index.ts";
import { complaintOf } from "../../report/index.ts";
import type { Cause } from "./cause.ts";
import { failedLineFirst, guard, guardable } from "./shared.ts";

const SMALLER = "1000000000";

const largestIn = (code: Code): Node[] =>
  code.all().filter((node) => node.does("infinity") || node.number === 2 ** 31 - 1);

const lower = (node: Node): Edit[] => edit("lower infinity", node, SMALLER);

/** A smaller infinity that has been added to must still be known for one. */
function lowerAndWiden(node: Node): Edit[] {
  const test = node.parent;
  if (!test?.has("==", "!=") || test.right !== node) return lower(node);
  return edit("lower infinity", test, `${test.left.bracketed} ${test.has("==") ? ">=" : "<"} ${SMALLER}`);
}

export const overflow: Cause = {
  en: {
    title: "It adds to the largest integer",
    advice: ({ largest }) =>
      `\`${largest} + 1\` wraps round to a negative number, which then counts as the minimum. ` +
      "Skip the cells that were never reached, or use a smaller infinity.",
  },
  ko: {
    title: "정수 최댓값에 1을 더하고 있어요",
    advice: ({ largest }) =>
      `\`${largest} + 1\`은 오버플로가 나서 음수가 되고, 그 값이 최솟값이 돼 버려요. ` +
      "도달하지 못한 칸은 건너뛰거나, 초깃값을 더 작게 잡으세요.",
  },
  // A value that grows with no bound overflows too.
  isRuledOut: (code) => largestIn(code).length === 0,
  // Nothing is added to a cell that still holds the largest integer; or a smaller one stands for infinity.
  edits(code, failure) {
    const largest = largestIn(code);
    if (largest.length === 0) return [];
    const counted = code.binaries("+").flatMap(({ sides }) => (sides.some((one) => one.number === 1) ? sides : []));
    const guards = counted.flatMap((cell) => {
      const test = `${cell.text} ${code.language.spelling.differs} ${largest[0].text}`;
      return cell.is("index") ? edit("skip unreached cells", guardable(cell) ?? cell, guard(code, cell, test)) : [];
    });
    const smaller = [lower, lowerAndWiden].flatMap((change) => together(largest.flatMap(change)));
    return [...failedLineFirst(code, guards, complaintOf(failure).line), ...smaller];
  },
};
