import type { Code, Node } from "../../program/index.ts";
import type { Cause } from "./cause.ts";
import { queues, variableResults } from "./shared.ts";

/** The condition that keeps a value from being written again, in the table that the answer is read from. */
function testOfDepths(code: Code): Node | undefined {
  const reads = variableResults(code).flatMap((result) => result.all("index", "call").reverse());
  const [table] = reads.reverse().flatMap((read) => {
    const from = read.is("index") ? read.table : read.does("reads") && read.receiver;
    const key = read.is("index") ? read.index : read.args[0];
    return from && key?.is("name") && code.names(key, "x", "y") ? from : [];
  });
  const inSearch = (choice: Node): boolean => !!choice.inside("loop") || choice.inside("function") !== code.solution;
  const tests = ({ branches: [first] }: Node<"if">): boolean => !!first?.condition && first.condition.contains(table);
  return table && code.all("if").find((one) => inSearch(one) && tests(one));
}

/** Some list gives its newest value first, also by an index that counts down. */
const hasStack = (code: Code): boolean =>
  code.language.library.lists.stacked(code).some(Boolean) ||
  code.all("update").some((one) => one.sign === "-" && one.inside("index")?.index.holds(one));

export const firstArrival: Cause = {
  en: {
    title: "It counts whichever path its depth-first search finds",
    advice: ({ queue }) => `That path may not be the shortest. Take the oldest value first, with \`${queue}\`.`,
  },
  ko: {
    title: "DFS로 찾은 경로의 횟수를 그대로 반환하고 있어요",
    advice: ({ queue }) => `그 경로가 최단 경로라는 보장이 없어요. 먼저 넣은 값부터 꺼내세요: \`${queue}\``,
  },
  forms: {
    depths: {
      fits: (code) => testOfDepths(code) !== undefined,
      place: testOfDepths,
      en: {
        title: "It keeps the first depth that it finds for a value",
        advice: ({ queue }) =>
          "A depth-first search may meet a value by a long way first, and the shorter way is then skipped. " +
          `The first depth is the least only if the oldest value is taken first, with \`${queue}\`.`,
      },
      ko: {
        title: "처음 찾은 깊이를 그대로 쓰고 있어요",
        advice: ({ queue }) =>
          "DFS는 먼 길로 먼저 도착할 수 있고, 그러면 나중에 찾은 짧은 길은 건너뛰게 돼요. " +
          `먼저 넣은 값부터 꺼내야 처음 찾은 깊이가 최소예요: \`${queue}\``,
      },
    },
    recursion: {
      fits: (code) => !hasStack(code),
      en: {
        title: "It counts whichever path its recursion finds",
        advice: () =>
          "That path may not be the shortest. Recursion also goes too deep on this problem, " +
          "so search level by level with a queue.",
      },
      ko: {
        title: "재귀로 찾은 경로 하나의 횟수만 반환하고 있어요",
        advice: () =>
          "그 경로가 최단 경로라는 보장이 없어요. 이 문제에서는 재귀가 너무 깊어지기도 하니, " +
          "큐를 써서 연산 횟수가 적은 수부터 탐색하세요.",
      },
    },
  },
  place(code) {
    const takes = code.calls("pops");
    return takes.length === 1 ? takes[0] : undefined;
  },
  // A table in which the last count overwrites the others gives the same answers.
  isRuledOut: (code) => !hasStack(code) && code.recursiveCalls.length === 0,
  edits: queues,
};
