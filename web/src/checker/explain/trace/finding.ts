// Puts the lines and names of the program to what Go has found in a wrong run, as far as experiments bear it out.

import type { Finding } from "../../report/index.ts";
import { barrierAfter, barriersTo, type Found, goesDown, mayMake } from "./barrier.ts";
import { isBlind, isToBlame, matters } from "./experiments.ts";
import { returnedBy } from "./returned.ts";
import { operandsSeen, type Run, type Tracer } from "./tracer.ts";

async function missedMove(tracer: Tracer, run: Run): Promise<Finding | undefined> {
  const { code, sites, events, parting } = run;
  const move = parting.path[parting.missed];
  let blamed: Found | undefined;
  for (const found of barriersTo(run, move))
    if (found && !blamed && (await isToBlame(tracer, run, found, move))) blamed = found;
  // A flip that makes the move has shown that the trace can see it.
  const controls = blamed?.cause ? undefined : await tracer.controls(move.op);
  if (controls && isBlind(controls)) return undefined;
  const isNeverRight = !!controls?.every(({ trial }) => trial.verdict !== "pass");
  const hasNoCode = isNeverRight && !sites.some((site) => mayMake(code, site, move.op));
  const computing = events[move.computed];
  // A search from both ends may have worked this move out from either.
  const backward = computing ? goesDown(sites[computing.site]) : parting.backward;
  const { barrier, step = computing?.step } = blamed ?? {};
  return { code: "missed-move", move, backward, barrier, hasNoCode, line: barrier?.line, step };
}

async function lostCount(tracer: Tracer, run: Run): Promise<Finding | undefined> {
  const { events, parting, trial } = run;
  const [last] = parting.path.toSorted((a, b) => b.made - a.made);
  // On a small input, other arithmetic often looks like a move.
  if (last && isBlind(await tracer.controls(last.op))) return undefined;
  const returned = returnedBy(run);
  const gaveUp = last && trial.verdict === "wrong" && trial.got === -1;
  const found = gaveUp && barrierAfter(run, events[last.made], trial.testCase[parting.backward ? 0 : 1]);
  const { barrier, step = returned?.step } = found && (await isToBlame(tracer, run, found)) ? found : {};
  return { code: "lost-count", returned, barrier, line: barrier?.line ?? returned?.setOn ?? returned?.line, step };
}

async function tooFew(tracer: Tracer, run: Run): Promise<Finding> {
  const [returned, rounding] = [returnedBy(run), run.events[run.parting.rounded]];
  const site = rounding && run.sites[rounding.site];
  // Its quotient may have been thrown away, while an equal value was kept.
  if (!site || (site.kind !== "applies" && !(await matters(tracer, run, rounding))))
    return { code: "too-few", returned, line: returned?.setOn ?? returned?.line, step: returned?.step };
  const [value, by] = operandsSeen(site, rounding);
  const rounded = { value, by: site.sign === ">>" ? 2 : by };
  return { code: "too-few", returned, rounded, line: run.code.lineOf(site.node), step: rounding.step };
}

/** Undefined where the runs do not show enough. */
export async function findingOf(tracer: Tracer, run: Run): Promise<Finding | undefined> {
  const { code } = run.parting;
  if (code === "missed-move") return run.sawAll ? missedMove(tracer, run) : undefined;
  return code === "lost-count" ? lostCount(tracer, run) : code === "too-few" ? tooFew(tracer, run) : undefined;
}
