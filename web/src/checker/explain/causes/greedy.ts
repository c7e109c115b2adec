import { expandedValues } from "../../program/index.ts";
import type { Cause } from "./cause.ts";

export const greedy: Cause = {
  en: {
    title: "It tries only one move at each value",
    advice: () =>
      "The move that gets furthest can lead to a longer path, or to a dead end. Try all three, with a BFS or DP.",
  },
  ko: {
    title: "매번 연산 하나만 시도하고 있어요",
    advice: () => "당장 좋아 보이는 연산이 최선이 아닐 수 있어요. BFS나 DP로 세 가지를 모두 시도하세요.",
  },
  // The first value that a loop multiplies or divides.
  place: (code) => expandedValues(code).find((value) => value.inside("loop")),
};
