import type { Code } from "../../program/index.ts";
import type { Cause } from "./cause.ts";
import { queues } from "./shared.ts";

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
  place(code) {
    const takes = code.calls("pops");
    return takes.length === 1 ? takes[0] : undefined;
  },
  // A table in which the last count overwrites the others gives the same answers.
  isRuledOut: (code) => !hasStack(code) && code.recursiveCalls.length === 0,
  edits: queues,
};
