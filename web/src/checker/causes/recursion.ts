import { recursiveCalls } from "../syntax/functions.ts";
import type { Cause } from "./cause.ts";

export const recursion: Cause = {
  en: {
    title: "It recurses deeper than its stack",
    advice: ({ queue }) =>
      "A path can be 499,999 operations long, and the recursion goes as deep. " +
      `Use a loop: DP, or a BFS with \`${queue}\`.`,
  },
  ko: {
    title: "재귀가 스택보다 깊어져요",
    advice: ({ queue }) =>
      `경로가 499,999번까지 길어질 수 있고 재귀도 그만큼 깊어져요. 반복문으로 DP나 BFS(\`${queue}\`)를 쓰세요.`,
  },
  place: (code) => recursiveCalls(code)[0],
};
