// How a result reads as text: on the page, in alt text and in what is shared.

import type { Digits, Op, Problem, Reason, Solved, Step } from "../engine/methods.ts";
import { bilingual, byValue, grouped, josa, type Language } from "./language.ts";

const LISTED_REMAINDERS = 6;

const text = bilingual(
  {
    times: (count: Digits) => `${grouped(count)} times`,
    fewest: (ops: Digits) => `Fewest operations: ${grouped(ops)}`,
    impossible: "Cannot be done: -1",
    above: ({ x, y }: Problem) =>
      `${grouped(x)} is already past ${grouped(y)}, and every operation makes a number larger.`,
    mismatch: ({ y, n }: Problem, remainder: Digits, others: string) =>
      `${grouped(y)} leaves ${grouped(remainder)} when divided by ${grouped(n)}, but ` +
      (others
        ? `the numbers you can make up to there leave only ${others}.`
        : "no number you can make up to there does."),
    working: ({ x, y, n }: Problem) =>
      `Adding ${grouped(n)} never changes that remainder, so only multiplying counts. ` +
      `These are the numbers up to ${grouped(y)} that ×2 and ×3 make from ${grouped(x)}.`,
  },
  {
    times: (count) => `${grouped(count)}번`,
    fewest: (ops) => `최소 연산 ${grouped(ops)}번`,
    impossible: "만들 수 없음: -1",
    above: ({ x, y }) => `${josa(x, "이")} 이미 ${grouped(y)}보다 큰데, 수를 줄이는 연산은 없어요.`,
    mismatch: ({ y, n }, remainder, others) =>
      `${josa(y, "은")} ${josa(n, "으로")} 나누면 ${josa(remainder, "이")} 남는데, ` +
      `만들 수 있는 ${grouped(y)} 이하의 수${others ? `는 나머지가 ${others}뿐이에요.` : " 중에는 그런 수가 없어요."}`,
    working: ({ x, y, n }) =>
      `${josa(n, "을")} 더해도 나머지는 그대로라서 곱셈만 따져 보면 돼요. ` +
      `${grouped(x)}에 ×2, ×3만 해서 나오는 ${grouped(y)} 이하의 수는 다음과 같아요.`,
  },
);

export function opLabel(op: Op, n: Digits): string {
  return { add: `+${grouped(n)}`, double: "×2", triple: "×3" }[op];
}

/** "499,999 times" for a run of additions, otherwise "". */
export function runLabel(times: Digits, language: Language): string {
  return times === "1" ? "" : text[language].times(times);
}

export function moveText({ op, times }: Pick<Step, "op" | "times">, n: Digits, language: Language): string {
  const run = runLabel(times, language);
  return opLabel(op, n) + (run && ` (${run})`);
}

/** "10 ×2 → 20 ×2 → 40", which practice mode reads back. */
export function pathText({ x, n }: Problem, steps: Step[], language: Language): string {
  return grouped(x) + steps.map((step) => ` ${moveText(step, n, language)} → ${grouped(step.to)}`).join("");
}

export function problemText({ x, y, n }: Problem): string {
  return `x = ${grouped(x)}, y = ${grouped(y)}, n = ${grouped(n)}`;
}

export function answerText({ ops, reason }: Solved, language: Language): string {
  return reason ? text[language].impossible : text[language].fewest(ops);
}

export function reasonText(problem: Problem, reason: Reason, language: Language): string {
  const t = text[language];
  if (reason.code === "x-above-y") return t.above(problem);
  const remainders = [...new Set(reason.products.map((product) => product.remainder))];
  remainders.sort(byValue);
  const others = remainders.length > LISTED_REMAINDERS ? "" : remainders.map(grouped).join(", ");
  return t.mismatch(problem, reason.remainder, others);
}

/** What leads to the products, or "" for a reason that needs none. */
export function workingText(problem: Problem, reason: Reason, language: Language): string {
  return reason.code === "x-above-y" ? "" : text[language].working(problem);
}

/** The path, or why there is none. */
export function resultText(solved: Solved, language: Language): string {
  return solved.reason ? reasonText(solved, solved.reason, language) : pathText(solved, solved.steps, language);
}
