import type { Cause } from "./cause.ts";
import { queues } from "./shared.ts";

export const firstArrival: Cause = {
  en: {
    title: "It returns a depth-first search’s first arrival",
    advice: ({ queue }) => `That need not be the shortest. Take the oldest value first, with \`${queue}\`.`,
  },
  ko: {
    title: "DFS로 처음 도착한 횟수를 반환해요",
    advice: ({ queue }) => `그 길이 가장 짧다는 보장이 없어요. 먼저 넣은 값부터 꺼내세요: \`${queue}\``,
  },
  place(code) {
    const takes = code.calls(...code.language.idioms.pops);
    return takes.length === 1 ? takes[0].node : undefined;
  },
  repairs: queues,
};
