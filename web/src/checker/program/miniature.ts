// Many programs size a table or bound a search by the problem's limit of 1,000,000, so even a small case is dear.
// In a miniature the limit is 2,000. It only screens cases and mutants, and proves nothing.

import { LIMIT } from "./moves.ts";
import { applied, replace } from "./splices.ts";
import type { Tree } from "./tree.ts";

/** It is above every y that a miniature meets. */
export const MINIATURE_LIMIT = 2000;
const MOST_MULTIPLE = 4;
const MOST_OFFSET = 100;

/** A multiple of the limit, give or take a little, keeps that little. Any other number stays. */
export function scaled(value: number): number {
  const multiple = Math.round(value / LIMIT);
  const offset = value - multiple * LIMIT;
  return multiple <= MOST_MULTIPLE && Math.abs(offset) <= MOST_OFFSET ? multiple * MINIATURE_LIMIT + offset : value;
}

/** Undefined for a program that does not name the limit. */
export function miniatureOf(code: Tree): string | undefined {
  const large = code.all("number").filter(({ value }) => value > 0 && scaled(value) !== value);
  const splices = large.map((one) => replace(one, String(scaled(one.value))));
  return splices.length > 0 ? applied(code.source, splices) : undefined;
}
