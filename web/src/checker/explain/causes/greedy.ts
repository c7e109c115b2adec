import { expandedValues } from "../../program/index.ts";
import type { Cause } from "./cause.ts";

export const greedy: Cause = {
  en: {
    title: "It uses only one move at each value",
    advice: () =>
      "The move that looks best can lead to a longer path, or to a dead end. Keep the results of all three.",
  },
  ko: {
    title: "수마다 연산 하나만 골라 쓰고 있어요",
    advice: () => "당장 좋아 보이는 연산이 최선이 아닐 수 있어요. 세 연산의 결과를 모두 남겨 두세요.",
  },
  // The first value that a loop multiplies or divides.
  place: (code) => expandedValues(code).find((value) => value.inside("loop")),
};
