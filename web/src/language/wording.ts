// How a result reads as text: on the page, in alt text and in what is shared.

import type { Digits, Op, Problem, Reason, Solved, Step } from "../engine/methods.ts";
import { bilingual, byValue, counted, grouped, josa, type Language } from "./language.ts";

const LISTED_REMAINDERS = 6;

const text = bilingual(
  {
    times: (count: Digits) => `${grouped(count)} times`,
    fewest: (ops: Digits) => `Fewest operations: ${grouped(ops)}`,
    impossible: "Cannot be done: -1",
    above: ({ x, y }: Problem) =>
      `${grouped(x)} is already past ${grouped(y)}, and every operation makes a number larger.`,
    mismatch: ({ x, y, n }: Problem, remainder: Digits) =>
      `Adding ${grouped(n)} never changes the remainder mod ${grouped(n)}, ` +
      `so multiplying alone must reach the remainder of ${grouped(y)}, which is ${grouped(remainder)}. ` +
      `But the products ${grouped(x)}·2ᵃ·3ᵇ up to ${grouped(y)}`,
    only: (list: string) => ` leave only ${list}.`,
    others: (count: number) => ` leave ${counted(count, "other remainder")}, never that one.`,
  },
  {
    times: (count) => `${grouped(count)}번`,
    fewest: (ops) => `최소 연산 ${grouped(ops)}번`,
    impossible: "만들 수 없음: -1",
    above: ({ x, y }) => `${josa(x, "은")} 이미 ${grouped(y)}보다 큰데, 어떤 연산을 해도 수는 커지기만 해요.`,
    mismatch: ({ x, y, n }, remainder) =>
      `${josa(n, "을")} 아무리 더해도 ${josa(n, "으로")} 나눈 나머지는 그대로예요. ` +
      `그러니 곱셈만으로 ${josa(y, "을")} ${josa(n, "으로")} 나눈 나머지 ${josa(remainder, "을")} 만들어야 ` +
      `하는데, ${grouped(y)} 이하인 ${grouped(x)}·2ᵃ·3ᵇ의 나머지`,
    only: (list) => `는 ${list}뿐이에요.`,
    others: (count) => ` ${grouped(count)}가지 중에는 그 값이 없어요.`,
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
  const found =
    remainders.length > LISTED_REMAINDERS ? t.others(remainders.length) : t.only(remainders.map(grouped).join(", "));
  return t.mismatch(problem, reason.remainder) + found;
}

/** The path, or why there is none. */
export function resultText(solved: Solved, language: Language): string {
  return solved.reason ? reasonText(solved, solved.reason, language) : pathText(solved, solved.steps, language);
}
