import { type Code, type Edit, edit } from "../../program/index.ts";
import { complaintOf } from "../../report/index.ts";
import type { Cause } from "./cause.ts";
import { failedLineFirst, guard, guardable } from "./shared.ts";

/** An index that a move has made, or any on the line that failed, is tested before it is used. */
export function indexGuards(code: Code, line?: number): Edit[] {
  return code.all("index").flatMap((cell) => {
    const { index } = cell;
    const isMove = index.has("*") || (index.has("+", "-") && index.right.number !== 1);
    const place = guardable(cell);
    const around = (place?.is("plain") ? place : place?.parent)?.inside("branch")?.condition;
    const isTested = around?.contains(index);
    const [end, sign, opposite] = index.has("-") ? (["x", ">=", "<"] as const) : (["y", "<=", ">"] as const);
    const bound = code.inputAt(end, cell);
    const isSuspect = code.lineOf(cell) === line ? isMove || index.is("name", "index", "member") : isMove && !isTested;
    if (!bound || !place || !isSuspect) return [];
    // The test may be there, but come after the use.
    const { left, right } = place.has("and", "or") ? place : {};
    const [joint, test] = place.has("or") ? (["or", opposite] as const) : (["and", sign] as const);
    if (left && right?.has(test) && right.left.isSame(index) && code.inputOf(right.right) === end)
      return edit("guard an index", place, `${right.text} ${code.language.spelling[joint]} ${left.bracketed}`);
    return edit("guard an index", place, guard(code, cell, `${index.text} ${sign} ${bound.name}`));
  });
}

export const outOfRange: Cause = {
  en: {
    title: "An index is outside its array",
    advice: () =>
      "An index must be from 0 to the size minus 1. Where values are the indexes, test first that one is between " +
      "x and y, and give the array y + 1 cells.",
  },
  ko: {
    title: "인덱스가 배열 범위를 벗어났어요",
    advice: () =>
      "인덱스는 0 이상이고 크기보다 작아야 해요. 값을 인덱스로 쓴다면 x 이상 y 이하인지 먼저 확인하고, " +
      "배열은 y + 1칸으로 만드세요.",
  },
  edits(code, failure) {
    const { line } = complaintOf(failure);
    return failedLineFirst(code, indexGuards(code, line), line);
  },
};
