// The right answer to a failing input, and something true about a wrong one where no trace says more.

import {
  bilingual,
  drawPath,
  figure,
  grouped,
  html,
  inputsOf,
  josa,
  type Language,
  nothing,
  type Op,
  opLabel,
  pathText,
  resultFigure,
  type Screen,
  type TestCase,
} from "#kit";
import type { Explanation, Failure, Wrong } from "../../checker/index.ts";
import { gaveNothing } from "../../checker/index.ts";
import { text as findings } from "./finding-text.ts";
import { renderOwnSearch } from "./own-search.ts";
import type { EditorLink } from "./parts.ts";

/** A trace lists a path of up to this many moves whole. */
const MOST_LISTED_OPS = 12;
const SMALLEST_INT = -(2 ** 31);

const text = bilingual(
  {
    rightAnswer: "The right answer",
    missed: "missed",
    noCount: (got: string, most: number) =>
      `${got} cannot be an answer: it must be -1, or a whole number from 0 to ${grouped(most)}.`,
    nothing: "It returned nothing. Every path through the function must end in a return.",
    wrapped: (added: number) => `It is what 2,147,483,647 + ${grouped(added)} becomes in a 32-bit integer.`,
  },
  {
    rightAnswer: "정답 경로",
    missed: "놓침",
    noCount: (got, most) =>
      `답이 될 수 없는 값(${got})을 반환했어요. -1이나 0부터 ${grouped(most)}까지의 정수여야 해요.`,
    nothing: "아무 값도 반환하지 않았어요. 모든 경우에 return이 있어야 해요.",
    wrapped: (added) => `32비트 정수에서 2,147,483,647에 ${josa(added, "을")} 더하면 나오는 값이에요.`,
  },
);

export function renderWitness(screen: Screen, failure: Failure & Explanation, editor?: EditorLink): unknown {
  const own = editor && renderOwnSearch(screen, failure.larger ?? failure, editor, !!failure.larger);
  if (failure.verdict === "slow" || failure.earlier) return own ?? nothing;
  const { go, language, drawingWidth } = screen;
  const { testCase, finding, trace } = failure;
  const got = failure.verdict === "wrong" ? failure.got : undefined;
  const solved = go.solve(inputsOf(testCase));
  const sentence =
    failure.verdict === "wrong" && !finding && !failure.slip ? sentenceFor(language, failure, solved.steps[0]?.op) : "";
  // Remainders show why there is no path, which is beside the point when the result claimed none.
  if (solved.reason ? !isCount(got, testCase) : own)
    return html`${sentence && html`<p class="witness">${sentence}</p>`}${own}`;
  // The finding is about the shortest path that the program came closest to.
  const isOwnPath = !!finding && !!trace && trace.path.length <= MOST_LISTED_OPS && trace.path.length === testCase[3];
  const steps = isOwnPath
    ? trace.path.map(({ op, from, to }) => ({ op, times: "1", from: String(from), to: String(to) }))
    : solved.steps;
  const marked = (isOwnPath ? trace.missed : undefined) ?? -1;
  const drawing = solved.reason
    ? resultFigure(solved, language, drawingWidth)
    : figure(
        drawPath(solved, steps, language, drawingWidth, { marked, notes: { [marked]: text[language].missed } }),
        pathText(solved, steps, language),
      );
  return html`${own}<figure class="stack">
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

/** What is wrong with a whole number as the answer. `first` is the first move of a shortest path. */
export function miscountText(
  got: number,
  [x, y, n, want]: TestCase,
  first: Op | undefined,
  language: Language,
): string {
  const t = findings[language];
  const shown = String(got);
  if (got < -1) return t.negative(shown);
  if (want < 0) return t.noPath(shown, x, y);
  if (want === 0) return t.same(shown);
  if (got >= 0 && got < want) return t.tooFew(shown, want);
  return want === 1 && first ? t.oneIsEnough(opLabel(first, String(n)), shown) : t.areEnough(want, shown);
}

function sentenceFor(language: Language, failure: Wrong & Failure, first?: Op): string {
  const t = text[language];
  const { got, gotText, testCase } = failure;
  const [x, y] = testCase;
  if (gaveNothing(failure)) return t.nothing;
  if (got === -1 || isCount(got, testCase)) return miscountText(Number(got), testCase, first, language);
  return `${t.noCount(gotText, y - x)} ${wrappedText(got, testCase, language)}`.trim();
}
