// The right answer to a failing input, and something true about a wrong one where no trace says more.

import type { TemplateResult } from "lit";
import {
  bilingual,
  counted,
  drawPath,
  figure,
  grouped,
  html,
  inputsOf,
  josa,
  type Language,
  pathText,
  resultFigure,
  type Screen,
  type TestCase,
} from "#kit";
import { type Explanation, type Failure, gaveNothing, type Wrong } from "../../checker/model.ts";

/** Beyond this the values within reach are too many to be worth counting. */
const MOST_LISTED_OPS = 12;
const SMALLEST_INT = -(2 ** 31);

const text = bilingual(
  {
    rightAnswer: "The right answer",
    same: (x: number) => `x is already ${grouped(x)}, so no operation is needed.`,
    longer: (want: number, got: string) =>
      `This path takes only ${counted(want, "operation")}, but it returned ${got}.`,
    listed: (ops: number, values: string, y: number) =>
      `${counted(ops, "operation")} can reach only ${values}, and not ${grouped(y)}.`,
    counted: (ops: number, count: number, nearest: string, y: number) =>
      `${counted(ops, "operation")} can reach ${grouped(count)} values up to ${grouped(y)}. ` +
      `The largest is ${grouped(nearest)}, so ${grouped(y)} is not among them.`,
    shorter: (want: number, got: string) =>
      `No path is shorter than this one, of ${grouped(want)}, so none has ${got}.`,
    none: (got: string) => `It returned ${got}, but there is no path at all.`,
    noCount: (got: string, most: number) =>
      `${got} is no count: an answer here is -1, or a whole number from 0 to ${grouped(most)}.`,
    nothing: "It returned nothing. Every way through the function must end in a return of the answer.",
    wrapped: (added: number) => `It is what 2,147,483,647 + ${grouped(added)} becomes in a 32-bit integer.`,
  },
  {
    rightAnswer: "정답 경로",
    same: (x) => `x가 이미 ${josa(x, "이라")}서 연산할 필요가 없어요.`,
    longer: (want, got) => `이 경로로는 ${grouped(want)}번이면 되는데, ${josa(got, "을")} 반환했어요.`,
    listed: (ops, values, y) =>
      `연산 ${grouped(ops)}번 안에 만들 수 있는 수는 ${values}뿐이라서 ${josa(y, "은")} 만들 수 없어요.`,
    counted: (ops, count, nearest, y) =>
      `연산 ${grouped(ops)}번 안에 만들 수 있는 ${grouped(y)} 이하의 수는 ${grouped(count)}개예요. ` +
      `그중 가장 큰 수가 ${josa(nearest, "이라")}서 ${josa(y, "은")} 만들 수 없어요.`,
    shorter: (want, got) => `가장 짧은 경로도 ${grouped(want)}번이 걸려서 ${got}번으로는 만들 수 없어요.`,
    none: (got) => `${josa(got, "을")} 반환했지만, 가능한 경로가 하나도 없어요.`,
    noCount: (got, most) =>
      `반환한 값(${got})은 횟수가 될 수 없어요. 답은 -1이거나 0부터 ${grouped(most)}까지의 정수예요.`,
    nothing: "아무 값도 반환하지 않았어요. 어느 경우에든 return으로 답을 돌려줘야 해요.",
    wrapped: (added) => `32비트 정수에서 2,147,483,647에 ${josa(added, "을")} 더하면 나오는 값이에요.`,
  },
);

export function renderWitness(screen: Screen, failure: Failure & Explanation): TemplateResult {
  const { go, language, drawingWidth } = screen;
  const { testCase, account, trace } = failure;
  const got = failure.verdict === "wrong" ? failure.got : undefined;
  const solved = go.solve(inputsOf(testCase));
  const sentence = failure.verdict === "wrong" && !account && !failure.slip ? sentenceFor(screen, failure) : "";
  // Remainders show why there is no path, which is beside the point when the result claimed none.
  if (solved.reason && !isCount(got, testCase)) return html`${sentence && html`<p class="witness">${sentence}</p>`}`;
  // The finding is about the shortest path that the program came closest to.
  const isOwnPath = !!account && !!trace && trace.path.length <= MOST_LISTED_OPS && trace.path.length === testCase[3];
  const steps = isOwnPath
    ? trace.path.map(({ op, from, to }) => ({ op, times: "1", from: String(from), to: String(to) }))
    : solved.steps;
  const drawing = solved.reason
    ? resultFigure(solved, language, drawingWidth)
    : figure(
        drawPath(solved, steps, language, drawingWidth, { marked: isOwnPath ? trace.missed : -1 }),
        pathText(solved, steps, language),
      );
  return html`<figure class="stack">
    <figcaption>${text[language].rightAnswer}</figcaption>
    <div class="canvas">${sentence && html`<p class="witness reason">${sentence}</p>`}${drawing}</div>
  </figure>`;
}

/** For a result that is what a sum becomes when it overflows. */
export function wrappedText(got: unknown, [, y]: TestCase, language: Language): string {
  const added = typeof got === "number" ? got - SMALLEST_INT + 1 : 0;
  return added > 0 && added <= y ? text[language].wrapped(added) : "";
}

const isCount = (got: unknown, [x, y]: TestCase): got is number =>
  Number.isInteger(got) && (got as number) >= 0 && (got as number) <= Math.max(y - x, MOST_LISTED_OPS);
const isShort = (got: unknown, testCase: TestCase): boolean => isCount(got, testCase) && got < testCase[3];

function sentenceFor({ go, language }: Screen, failure: Wrong & Failure): string {
  const t = text[language];
  const { got, gotText, testCase } = failure;
  const [x, y, , want] = testCase;
  if (want === 0) return t.same(x);
  if (gaveNothing(failure)) return t.nothing;
  if (got !== -1 && !isCount(got, testCase))
    return `${t.noCount(gotText, y - x)} ${wrappedText(got, testCase, language)}`.trim();
  if (want < 0) return t.none(gotText);
  if (isShort(got, testCase)) {
    if (Number(got) > MOST_LISTED_OPS) return t.shorter(want, gotText);
    const { count, largest } = go.within({ testCase, ops: Number(got) });
    return count > largest.length
      ? t.counted(Number(got), count, largest[largest.length - 1], y)
      : t.listed(Number(got), largest.map(grouped).join(", "), y);
  }
  return t.longer(want, gotText);
}
