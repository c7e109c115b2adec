import type { Code } from "../../languages/language.ts";
import type { Splice } from "../../program/splices.ts";
import { complaintOf } from "../../report/report.ts";
import type { Cause } from "./cause.ts";
import { failedLineFirst, guard, statementOf } from "./shared.ts";

/** An index that a move has made, or any on the line that failed, is tested before it is used. */
export function indexGuards(code: Code, line?: number): Splice[] {
  const [x, y] = code.solution?.names ?? ["x", "y"];
  return code.subscripts().flatMap(({ node, index }) => {
    const isMove = index.is("BinaryExpression") && /[*+-]/.test(index.text) && !/[+-]\s*1$/.test(index.text);
    const isTested = statementOf(node)?.inside("IfStatement")?.children[1].text.includes(index.text);
    const needsTest = code.lineOf(node) === line ? isMove || index.is("any name") : isMove && !isTested;
    return needsTest ? guard(code, node, `${index.text} ${index.text.includes("-") ? `>= ${x}` : `<= ${y}`}`) : [];
  });
}

export const outOfRange: Cause = {
  en: {
    title: "An index is outside its array",
    advice: () =>
      "Test that the next value is between x and y before using it as an index, and give the array y + 1 cells.",
  },
  ko: {
    title: "인덱스가 배열 범위를 벗어났어요",
    advice: () => "다음 값을 인덱스로 쓰기 전에 x 이상 y 이하인지 확인하고, 배열은 y + 1칸으로 만드세요.",
  },
  repairs(code, _solution, failure) {
    const { line } = complaintOf(failure);
    return failedLineFirst(code, indexGuards(code, line), line);
  },
};
