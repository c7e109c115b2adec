// Many programs size a table or bound a search by the problem's limit of 1,000,000, so even a small case is dear.
// Their mutants are screened on a miniature, in which the limit is 2,000. Only a complete check proves one.

import type { Go, TestCase } from "../../../engine/methods.ts";
import { applied, type Code, LIMIT, replace, type Splice } from "../../program/index.ts";
import type { Failure, Trial } from "../../report/index.ts";

/** It is above every y that the screening uses. */
export const MINIATURE_LIMIT = 2000;
const MOST_MULTIPLE = 4;
const MOST_OFFSET = 100;

/** A multiple of the limit, give or take a little, keeps that little. Any other number stays. */
function scaled(value: number): number {
  const multiple = Math.round(value / LIMIT);
  const offset = value - multiple * LIMIT;
  return multiple <= MOST_MULTIPLE && Math.abs(offset) <= MOST_OFFSET ? multiple * MINIATURE_LIMIT + offset : value;
}

function scalings(code: Code): Splice[] {
  const large = code.all("number").filter(({ value }) => value > 0 && scaled(value) !== value);
  return large.map((one) => replace(one, String(scaled(one.value))));
}

export const miniatureOf = (code: Code): string => applied(code.source, scalings(code));

/** The case that stands for this one in the program's miniature, if the program has one and the case fits it. */
export function miniatureCase(go: Go, code: Code, testCase: TestCase): TestCase | undefined {
  const [x, y, n] = testCase.map(scaled);
  if (scalings(code).length === 0 || Math.max(x, y, n) > MINIATURE_LIMIT) return undefined;
  return [x, y, n, Number(go.minOps({ x: String(x), y: String(y), n: String(n) }).ops)];
}

/** On the same input it should give the same wrong number, to scale. One that fills a table by `memset` may not. */
export function answersAlike(failure: Failure, miniature?: Trial): boolean {
  if (failure.verdict !== "wrong" || String(failure.testCase) !== String(miniature?.testCase)) return true;
  if (!Number.isInteger(failure.got)) return true;
  return miniature?.verdict === "wrong" && miniature.got === scaled(Number(failure.got));
}
