// Runs with one value flipped. They must bear out what a trace suggests before it is said.

import type { PathMove } from "../../../engine/methods.ts";
import { applied, type Node, replace } from "../../program/index.ts";
import { ifUnusable, type Sighting } from "../../report/index.ts";
import { indexGuards } from "../causes/out-of-range.ts";
import type { Found } from "./barrier.ts";
import type { Run, Tracer } from "./tracer.ts";

const flipped = (tracer: Tracer, run: Run, { site, turn }: Sighting, held = 0): Promise<Run> =>
  tracer.run(run.cases, { flip: { site, turns: [turn, turn + held] }, halts: run.complete });

/** With the condition the other way, the run makes that move. With no move to make, it gets the right answer. */
export async function isToBlame(tracer: Tracer, run: Run, { cause }: Found, move?: PathMove): Promise<boolean> {
  if (!cause) return true;
  const { code, cases, trial } = run;
  const { condition, kind, place } = cause.guard;
  // Any search that goes on past its goal makes more moves.
  const isGoal = (one: Node): boolean => (one.has("==", "in") || one.does("asks")) && code.names(one, "x", "y");
  const leaves = kind === "return" || kind === "break";
  const needsAnswer = !move || (leaves && condition.all().some(isGoal));
  // A move goes by its two ends, since 1 + 1 = 1 × 2.
  const isIt = ({ from, to, made }: PathMove): boolean => made >= 0 && from === move?.from && to === move.to;
  const bearsOut = (other: Run): boolean =>
    (!move || other.parting.moves.some(isIt)) && (!needsAnswer || other.trial.verdict === "pass");
  // A loop may have to go several rounds further.
  const held = kind === "loop-end" ? trial.testCase[1] : 0;
  const other = await flipped(tracer, run, cause.sighting, held);
  if (bearsOut(other) || other.trial.verdict !== "crash") return bearsOut(other);
  // It may also keep values from a table that has no cells for them. So it skips those, or tests each index.
  const skip = replace(place, code.language.spelling.statement("continue"));
  const guards = indexGuards(code).flatMap(({ at, splices }) => (at.from > condition.to ? splices : []));
  const opening = tracer.with(code.with(applied(code.source, leaves ? [skip] : guards)));
  const safe = await opening.catch(ifUnusable(() => undefined));
  return (
    !!safe && bearsOut(await (leaves ? safe.run(cases, { halts: true }) : flipped(safe, run, cause.sighting, held)))
  );
}

/** Without that value the run ends otherwise. */
export async function matters(tracer: Tracer, run: Run, sighting: Sighting): Promise<boolean> {
  const { trial } = await flipped(tracer, run, sighting);
  return trial.verdict === "wrong" ? trial.got !== run.got : trial.verdict !== "slow";
}
