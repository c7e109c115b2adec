// When a program's miniature may stand for it, as its mutants are screened.

import type { Go, TestCase } from "../../../engine/methods.ts";
import { type Code, MINIATURE_LIMIT, miniatureOf, scaled } from "../../program/index.ts";
import type { Failure, Trial } from "../../report/index.ts";

/** The case that stands for this one in the program's miniature, if the program has one and the case fits it. */
export function miniatureCase(go: Go, code: Code, testCase: TestCase): TestCase | undefined {
  const [x, y, n] = testCase.map(scaled);
  if (!miniatureOf(code) || Math.max(x, y, n) > MINIATURE_LIMIT) return undefined;
  return [x, y, n, Number(go.minOps({ x: String(x), y: String(y), n: String(n) }).ops)];
}

/** On the same input it should give the same wrong number, to scale. One that fills a table by `memset` may not. */
export function answersAlike(failure: Failure, miniature?: Trial): boolean {
  if (failure.verdict !== "wrong" || String(failure.testCase) !== String(miniature?.testCase)) return true;
  if (!Number.isInteger(failure.got)) return true;
  return miniature?.verdict === "wrong" && miniature.got === scaled(Number(failure.got));
}
