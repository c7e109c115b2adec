import type { Cause } from "./cause.ts";

export const recursion: Cause = {
  en: {
    title: "Its recursion overflows the stack",
    advice: ({ queue }) =>
      "A path can be 499,999 operations long, and the recursion goes as deep. " +
      `Use a loop: DP, or a BFS with \`${queue}\`.`,
  },
  ko: {
    title: "재귀가 너무 깊어서 스택이 넘쳤어요",
    advice: ({ queue }) =>
      `답이 499,999까지 나올 수 있어서 재귀도 그만큼 깊어져요. 반복문으로 DP나 BFS(\`${queue}\`)를 쓰세요.`,
  },
  place: (code) => code.recursiveCalls[0],
};
