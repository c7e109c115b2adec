import type { Finding } from "../run/types.ts";
import type { Edit } from "./edits.ts";
import type { Solution, Syntax } from "./tree.ts";

/** Each guess is the edits to make together. The first of them stands where the mistake is. */
export type Guesses = (syntax: Syntax, solution: Solution, failure: Finding) => Edit[][];

/** Each edit alone, then all together. */
export const aloneThenTogether = (edits: Edit[]): Edit[][] => [...edits.map((edit) => [edit]), edits];
