import { type Edit, edit, type Node, shifted, together } from "../../program/index.ts";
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
  forms: {
    trace: {
      en: {
        title: "It counts values, and not moves",
        advice: () =>
          "All the values of one level take the same number of moves. " +
          "Keep each value’s count with it in the queue, or add 1 only when a whole level is done.",
      },
      ko: {
        title: "연산 횟수가 아니라 처리한 수의 개수를 세고 있어요",
        advice: () =>
          "같은 단계에 있는 수는 연산 횟수가 모두 같아요. " +
          "수와 횟수를 짝지어 큐에 넣거나, 한 단계를 다 꺼낸 뒤에만 1을 더하세요.",
      },
    },
  },
  // A count that starts at 1 for 0 or the reverse, or a result that needs 1 more or less.
  edits(code, failure) {
    const by = failure.verdict === "wrong" && Number(failure.got) > failure.testCase[3] ? -1 : 1;
    const setsUp = (node: Node): boolean => {
      const [statement, { parent }] = [node.inside("declaration", "plain"), node];
      if (!statement || parent?.is("binary", "unary", "index") || (parent?.is("assignment") && parent.sign))
        return false;
      const isCell = parent?.is("label") || (parent?.is("collection") && parent.members.length === 1);
      return !isCell && (code.names(statement, "x", "y") || statement.all("call").length === 0);
    };
    const seeds = code.all("number").filter((node) => node.value === (by > 0 ? 0 : 1) && setsUp(node));
    const results = variableResults(code);
    const adjusted = results.filter((one) => one.has("+", "-") && one.right.number === 1);
    const moved = (node: Node): Edit[] => edit("count from another start", node, shifted(node, by));
    return [...[...new Set([...adjusted, ...seeds, ...results])].flatMap(moved), ...together(results.flatMap(moved))];
  },
};
