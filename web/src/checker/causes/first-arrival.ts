import type { Cause } from "./cause.ts";
import { queues, recursiveCalls } from "./shared.ts";

export const firstArrival: Cause = {
  en: {
    title: "It returns the path that a depth-first search happens on",
    advice: ({ queue }) => `That need not be the shortest. Take the oldest value first, with \`${queue}\`.`,
  },
  ko: {
    title: "DFS가 찾은 경로의 횟수를 그대로 반환해요",
    advice: ({ queue }) => `그 길이 가장 짧다는 보장이 없어요. 먼저 넣은 값부터 꺼내세요: \`${queue}\``,
  },
  place(code) {
    const takes = code.calls(...code.language.idioms.pops);
    return takes.length === 1 ? takes[0].node : undefined;
  },
  // A table in which the last count overwrites the others gives the same answers.
  isRuledOut: (code) => !code.language.idioms.stacks(code).some(Boolean) && recursiveCalls(code).length === 0,
  repairs: queues,
};
