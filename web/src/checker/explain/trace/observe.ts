// Watches a failing program run, and says what the run shows.

import type { TestCase } from "../../../engine/methods.ts";
import type { Node } from "../../program/index.ts";
import type { Explanation, Failure, Note, Outcome } from "../../report/index.ts";
import { observeCrash } from "./crash.ts";
import { findingOf } from "./finding.ts";
import { traceOf } from "./retrace.ts";
import type { Run, Tracer } from "./tracer.ts";
import { endlessIn, repeatsIn } from "./waste.ts";

/** A sound search of an input up to here ends within the steps that are kept. */
const SMALL_Y = 60;

/** A trace that ends otherwise than the plain call did shows nothing about that call. */
const agrees = (traced: Outcome, plain: Outcome): boolean =>
  traced.verdict === plain.verdict &&
  (traced.verdict !== "wrong" || traced.gotText === (plain as typeof traced).gotText);

/** Where it takes values from a container that has them in another order on the judge. */
function orderDoubtIn({ code, steps }: Run): Note | undefined {
  const taken = [
    ...code.all("loop", "clause").flatMap(({ through }) => through ?? []),
    ...code.named("pop begin iter list tuple enumerate").flatMap(({ receiver, args }) => receiver ?? args),
  ];
  const isUnordered = (one: Node): boolean =>
    one.is("name") &&
    steps.some(({ variables }) =>
      variables.some(([name, shown]) => name === one.name && code.language.library.hasOwnOrder?.(one.variable, shown)),
    );
  const node = taken.find(isUnordered);
  return node && { reason: "order", line: code.lineOf(node), subject: node.text };
}

/** For a wrong answer or a crash. Only to show that a move is never made must a long run be watched to its end. */
export async function observeFailure(tracer: Tracer, failure: Failure): Promise<Explanation> {
  const cases = failure.earlier ? [failure.earlier, failure.testCase] : [failure.testCase];
  const got = failure.verdict === "wrong" && Number.isInteger(failure.got) ? Number(failure.got) : undefined;
  const watch = (halts: boolean): Promise<Run> => tracer.run(cases, { halts, got });
  const start = await watch(!failure.earlier);
  const run = !start.sawAll && start.parting.code === "missed-move" ? await watch(false) : start;
  const isCutShort = run.trial.verdict === "slow" && !run.complete;
  if (run.steps.length === 0 || !(isCutShort || agrees(run.trial, failure))) return {};
  if (failure.verdict === "crash") return observeCrash(tracer, run, failure);
  const finding = await findingOf(tracer, run);
  const missed = finding?.code === "missed-move" ? run.parting.missed : undefined;
  return { trace: { ...(await traceOf(tracer, run)), missed }, finding, doubt: orderDoubtIn(run) };
}

/** For a program that ran out of time or memory. It is watched on the first of those inputs that shows why. */
export async function observeWaste(tracer: Tracer, { testCase }: Failure, inputs?: TestCase[]): Promise<Explanation> {
  const isSmall = ([, y]: TestCase): boolean => y <= SMALL_Y;
  let first: Run | undefined;
  for (const input of inputs ?? [testCase, ...tracer.go.wasteful()].filter(isSmall)) {
    const run = await tracer.run([input], { halts: true });
    if (run.steps.length === 0) break;
    // Only on the failing input is a run that goes on known to be the one that takes too long.
    const endless = run.complete || input !== testCase ? undefined : endlessIn(run);
    const waste = endless && isSmall(input) ? endless : (repeatsIn(run) ?? endless);
    if (waste) return { trace: await traceOf(tracer, run), waste };
    first ??= run;
  }
  return first ? { trace: await traceOf(tracer, first) } : {};
}
