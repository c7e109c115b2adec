// The smallest failing input often has one move. This looks for one whose search is worth drawing.

import type { TestCase } from "../../../engine/methods.ts";
import { complaintOf, type Explanation, type Failure, isFailure, isWasteful } from "../../report/index.ts";
import type { Program } from "../../run/runner.ts";
import { FIRST_LOOK } from "../../verdict/investigate.ts";
import { observeFailure } from "./observe.ts";
import type { Tracer } from "./tracer.ts";

const MOST_TRIES = 3;
/** A picture with more values shows little. */
const MOST_VALUES = 60;

type Found = Failure & Explanation;

/** It has two levels that matter, and the moves from x give unlike values. */
function isPlain({ trace }: Explanation): boolean {
  if (!trace?.complete || !trace.search) return false;
  const [{ tree }, [x, , n]] = [trace.search, trace.testCase];
  const isDeep = tree.some(({ parent, copy, onPath }) => parent > 0 && (copy > 0 || onPath));
  return isDeep && tree.length <= MOST_VALUES && n !== x && n !== 2 * x;
}

const faultOf = (found: Found): string => `${found.finding?.code} ${found.finding?.line} ${complaintOf(found).line}`;

/** At best its run goes wrong as the first did, on the same line. Throws Unusable. */
export async function largerRun(tracer: Tracer, program: Program, first: Found): Promise<Found | undefined> {
  if (!first.trace?.search?.tree.length || isPlain(first) || isWasteful(first) || first.earlier) return undefined;
  let [cases, other]: [TestCase[], Found?] = [tracer.go.showing()];
  for (let tries = 0; tries < MOST_TRIES && cases.length > 0; tries++) {
    const trials = await program.run({ cases, fresh: true, limitShare: FIRST_LOOK });
    const failure = await program.examine(trials[trials.length - 1]);
    if (!isFailure(failure) || failure.verdict !== first.verdict) break;
    const found = { ...failure, ...(await observeFailure(tracer, failure)) };
    if (isPlain(found) && faultOf(found) === faultOf(first)) return found;
    if (isPlain(found)) other ??= found;
    cases = cases.slice(trials.length);
  }
  // What else goes wrong where x = y does is a fault of its own.
  return first.testCase[3] === 0 ? undefined : other;
}
