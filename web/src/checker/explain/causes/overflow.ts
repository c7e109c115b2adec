import { replace } from "../../program/splices.ts";
import { complaintOf } from "../../report/report.ts";
import type { Cause } from "./cause.ts";
import { failedLineFirst, guard } from "./shared.ts";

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
  // Nothing is added to a cell that still holds the largest integer; or a smaller one stands for infinity.
  repairs(code, _solution, failure) {
    const { infinity, differs } = code.language.spelling;
    const largest = [...code.source.matchAll(new RegExp(`${infinity.source}|\\b(2147483647|0x7fffffff)\\b`, "gi"))];
    if (largest.length === 0) return [];
    const guards = code
      .binaries("+")
      .flatMap(({ left, right }) => (right.text === "1" ? [left] : left.text === "1" ? [right] : []))
      .filter(({ text }) => text.endsWith("]"))
      .flatMap((cell) => guard(code, cell, `${cell.text} ${differs} ${largest[0][0]}`));
    const smaller = largest.map(({ 0: text, index: from }) => replace({ from, to: from + text.length }, "1000000000"));
    return [...failedLineFirst(code, guards, complaintOf(failure).line), smaller];
  },
};
