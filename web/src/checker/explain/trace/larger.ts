// The smallest failing input often has one move. This looks for one whose search is worth drawing.

import { complaintOf, type Explanation, type Failure, isFailure, isWasteful } from "../../report/index.ts";
import type { Program } from "../../run/runner.ts";
import { FIRST_LOOK } from "../../verdict/investigate.ts";
import { observeFailure } from "./observe.ts";
import type { Tracer } from "./tracer.ts";

const MOST_TRIES = 3;
/** A picture with fewer levels or more values shows little. */
const PLAIN = { levels: 2, values: 60 };

type Found = Failure & Explanation;

function isPlain({ trace }: Explanation): boolean {
  const { tree = [] } = trace?.search ?? {};
  const isDeep = tree.some(({ parent }) => tree[parent]?.parent >= 0);
  return !!trace?.complete && isDeep && tree.length > 2 * PLAIN.levels && tree.length <= PLAIN.values;
}

const faultOf = (found: Found): string =>
  `${found.verdict} ${found.finding?.code} ${found.finding?.line} ${complaintOf(found).line}`;

/** Its run must go wrong as the first did, and on the same line. Throws Unusable. */
export async function largerRun(tracer: Tracer, program: Program, first: Found): Promise<Found | undefined> {
  if (!first.trace?.search?.tree.length || isPlain(first) || isWasteful(first) || first.earlier) return undefined;
  let cases = tracer.go.showing();
  for (let tries = 0; tries < MOST_TRIES && cases.length > 0; tries++) {
    const trials = await program.run({ cases, fresh: true, limitShare: FIRST_LOOK });
    const failure = trials[trials.length - 1];
    if (!isFailure(failure) || isWasteful(failure)) break;
    const examined = (await program.examine(failure)) as Failure;
    const found = { ...examined, ...(await observeFailure(tracer, examined)) };
    if (isPlain(found) && faultOf(found) === faultOf(first)) return found;
    cases = cases.slice(trials.length);
  }
  return undefined;
}
