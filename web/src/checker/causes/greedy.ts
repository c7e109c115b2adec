import type { Cause } from "./cause.ts";
import { noVisited } from "./no-visited.ts";

export const greedy: Cause = {
  en: {
    title: "It commits to one move at each value",
    advice: () =>
      "The move that gets furthest can lead to a longer path, or to a dead end. Try all three, with a BFS or DP.",
  },
  ko: {
    title: "매번 연산 하나만 골라요",
    advice: () =>
      "가장 멀리 가는 연산이 오히려 돌아가는 길이나 막다른 길일 수 있어요. BFS나 DP로 세 연산을 모두 해 보세요.",
  },
  // The first value that a loop multiplies or divides.
  place: (code) =>
    noVisited
      .subjects(code)
      .filter((value) => !!value)
      .find((value) => value.inside("any loop")),
};
