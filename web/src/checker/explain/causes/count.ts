import { shifted } from "../../program/numbers.ts";
import type { Node } from "../../program/tree.ts";
import type { Cause } from "./cause.ts";
import { variableResults } from "./shared.ts";

export const count: Cause = {
  en: {
    title: "It counts from the wrong start",
    advice: () => "At x the count is 0. If the array holds distance + 1, subtract the 1 at the end.",
  },
  ko: {
    title: "횟수의 시작값이 틀렸어요",
    advice: () => "x에서는 0번부터 세야 해요. 배열에 ‘거리 + 1’을 적었다면 마지막에 1을 빼 주세요.",
  },
  // A count that starts at 1 for 0 or the reverse, or a result that needs 1 more or less.
  repairs(code, solution, failure) {
    const by = failure.verdict === "wrong" && Number(failure.got) > failure.testCase[3] ? -1 : 1;
    const [x, y] = solution.names;
    const setsUp = (node: Node): boolean => {
      const statement = node.inside("any declaration", "ExpressionStatement");
      const isOperand = node.parent?.is("BinaryExpression", "UnaryExpression", "Subscript", "UpdateStatement");
      if (!statement || isOperand || /[+-]=|\[\d\]$/.test(node.parent?.text ?? "")) return false;
      return statement.mentions(x) || statement.mentions(y) || !statement.text.includes("(");
    };
    const seeds = code.root.all("any number").filter((node) => node.text === (by > 0 ? "0" : "1") && setsUp(node));
    const variables = variableResults(solution);
    const adjusted = variables.filter(({ text }) => /[+-]\s*1$/.test(text));
    const each = [...new Set([...adjusted, ...seeds, ...variables])];
    return [...each.map((node) => [shifted(node, by)]), variables.map((node) => shifted(node, by))];
  },
};
