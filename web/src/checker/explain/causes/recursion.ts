import { edit } from "../../program/index.ts";
import type { Cause } from "./cause.ts";

export const recursion: Cause = {
  en: {
    title: "Its recursion overflows the stack",
    advice: ({ queue }) =>
      "Even a recursion that stops at the goal may need a depth of 499,999. " +
      `Use a loop: DP, or a BFS with \`${queue}\`.`,
  },
  ko: {
    title: "재귀가 너무 깊어서 스택이 넘쳤어요",
    advice: ({ queue }) =>
      `목표에서 잘 멈추는 재귀라도 깊이가 499,999까지 필요할 수 있어요. 반복문으로 DP나 BFS(\`${queue}\`)를 쓰세요.`,
  },
  forms: {
    deeper: {
      en: {
        title: "Its recursion goes deeper than Python allows",
        advice: () =>
          "It may need a depth of a million. From Python 3.11 on, `sys.setrecursionlimit` can allow that. " +
          "A BFS with a loop works in any version.",
      },
      ko: {
        title: "재귀가 파이썬의 깊이 제한을 넘었어요",
        advice: () =>
          "깊이가 100만까지 필요할 수 있어요. 파이썬 3.11부터는 `sys.setrecursionlimit`으로 그만큼 늘릴 수 있어요. " +
          "반복문으로 짠 BFS는 어느 버전에서나 괜찮아요.",
      },
    },
  },
  place: (code) => code.recursiveCalls[0],
  edits(code) {
    const splices = code.language.idioms.deepen?.(code) ?? [];
    return edit("allow more depth", splices[0], splices).map((one) => ({ ...one, form: "deeper" }));
  },
};
