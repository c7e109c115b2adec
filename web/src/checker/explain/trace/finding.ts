// Puts the lines and names of the program to what Go has found in a wrong run, as far as experiments bear it out.

import type { Op } from "../../../engine/methods.ts";
import type { Finding } from "../../report/index.ts";
import { barrierAfter, barriersTo, type Found, goesDown, mayMake } from "./barrier.ts";
import { isToBlame, matters } from "./experiments.ts";
import { returnedBy } from "./returned.ts";
import { sightOf } from "./sight.ts";
import { operandsSeen, type Run, type Tracer } from "./tracer.ts";

const MOST_ROUNDINGS = 6;

async function missedMove(tracer: Tracer, run: Run, neverRight: Op[]): Promise<Finding> {
  const { code, sites, events, parting } = run;
  const move = parting.path[parting.missed];
  let blamed: Found | undefined;
  for (const found of barriersTo(run, move))
    if (found && !blamed && (await isToBlame(tracer, run, found, move))) blamed = found;
  const hasNoCode = neverRight.includes(move.op) && !sites.some((site) => mayMake(code, site, move.op));
  const computing = events[move.computed];
  // A search from both ends may have worked this move out from either.
  const backward = computing ? goesDown(sites[computing.site]) : parting.backward;
  const { barrier, step = computing?.step } = blamed ?? {};
  return { code: "missed-move", move, backward, barrier, hasNoCode, line: barrier?.line, step };
}

async function lostCount(tracer: Tracer, run: Run): Promise<Finding> {
  const { events, parting, trial } = run;
  const [last] = parting.path.toSorted((a, b) => b.made - a.made);
  const returned = returnedBy(run);
  const gaveUp = last && trial.verdict === "wrong" && trial.got === -1;
  const found = gaveUp && barrierAfter(run, events[last.made], trial.testCase[parting.backward ? 0 : 1]);
  const { barrier, step = returned?.step } = found && (await isToBlame(tracer, run, found)) ? found : {};
  return { code: "lost-count", returned, barrier, line: barrier?.line ?? returned?.setOn ?? returned?.line, step };
}

async function tooFew(tracer: Tracer, run: Run): Promise<Finding> {
  const { code, sites, events, parting } = run;
  const returned = returnedBy(run);
  // A quotient may be thrown away while an equal value is kept, or lead nowhere. So each is put to the test.
  const roundings = events.slice(parting.rounded < 0 ? Infinity : parting.rounded).flatMap((event) => {
    const { sign, kind, node } = sites[event.site];
    const [value, operand] = operandsSeen(sites[event.site], event);
    const by = sign === ">>" ? 2 : sign === "/" || sign === "//" ? operand : 1;
    return value % by > 0 && value > by && kind !== "tries" ? { event, kind, node, rounded: { value, by } } : [];
  });
  for (const { event, kind, node, rounded } of roundings.slice(0, MOST_ROUNDINGS))
    if (kind === "applies" || (await matters(tracer, run, event)))
      return { code: "too-few", returned, rounded, line: code.lineOf(node), step: event.step };
  return { code: "too-few", returned, line: returned?.setOn ?? returned?.line, step: returned?.step };
}

/** Undefined where the runs do not show enough. */
export async function findingOf(tracer: Tracer, run: Run): Promise<Finding | undefined> {
  const { code, path } = run.parting;
  if (code === "too-few") return tooFew(tracer, run);
  if (!code || (code === "missed-move" && !run.sawAll)) return undefined;
  // Moves may be made unseen. And on a small input, other arithmetic often looks like a move.
  const sight = path.length > 0 ? await sightOf(tracer) : { neverRight: [] };
  return sight && (code === "lost-count" ? lostCount(tracer, run) : missedMove(tracer, run, sight.neverRight));
}
