// Puts the lines and names of the program to what Go has found in a wrong run.

import type { Finding } from "../../report/index.ts";
import { barrierAfter, barrierTo, goesDown, mayMake } from "./barrier.ts";
import { returnedBy } from "./returned.ts";
import { operandsSeen, type Run } from "./tracer.ts";
import { mayBeKeptUnseen, movesUnseen } from "./unseen.ts";

/** Undefined where the run does not show enough. */
export function findingOf(run: Run): Finding | undefined {
  const { code, sites, events, parting } = run;
  const { path, backward } = parting;
  const lineOf = (event: number): number => code.lineOf(sites[events[event].site].node);
  if (parting.code === "missed-move") {
    if (!run.sawAll || movesUnseen(code)) return undefined;
    const move = path[parting.missed];
    const { barrier, step } = barrierTo(run, move) ?? {};
    if (!barrier && mayBeKeptUnseen(run, move)) return undefined;
    const hasNoCode = !sites.some((site) => mayMake(code, site, move.op));
    const seenAt = step ?? events[move.computed]?.step;
    // A search from both ends may have worked this move out from either.
    const isDown = move.computed >= 0 ? goesDown(sites[events[move.computed].site]) : backward;
    return { code: "missed-move", move, backward: isDown, barrier, hasNoCode, line: barrier?.line, step: seenAt };
  }
  const returned = returnedBy(run);
  const { line, step, setOn } = returned ?? {};
  if (parting.code === "lost-count") {
    const last = path.reduce((latest, { made }) => Math.max(latest, made), -1);
    const madeOn = last >= 0 ? lineOf(last) : undefined;
    const [x, y] = run.trial.testCase;
    const gaveUp = last >= 0 && run.trial.verdict === "wrong" && run.trial.got === -1 && !setOn;
    const { barrier, step: met } = (gaveUp && barrierAfter(run, events[last], backward ? x : y)) || {};
    const place = { line: barrier?.line ?? setOn ?? line, step: met ?? step };
    return { code: "lost-count", backward, madeOn, returned, barrier, ...place };
  }
  if (parting.code !== "too-few") return undefined;
  const rounding = events[parting.rounded];
  if (!rounding) return { code: "too-few", returned, line: setOn ?? line, step };
  const site = sites[rounding.site];
  const [value, by] = operandsSeen(site, rounding);
  const rounded = { value, by: site.sign === ">>" ? 2 : by };
  return { code: "too-few", returned, rounded, line: lineOf(parting.rounded), step: rounding.step };
}
