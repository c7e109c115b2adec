// Runs with one value flipped. They must bear out what a trace suggests before it is said.

import type { PathMove } from "../../../engine/methods.ts";
import { applied, type Node, replace } from "../../program/index.ts";
import { ifUnusable, type Sighting, type Trial } from "../../report/index.ts";
import { indexGuards } from "../causes/out-of-range.ts";
import type { Found } from "./barrier.ts";
import type { Run, Tracer } from "./tracer.ts";

/** A trace that ends otherwise than the plain call did shows nothing about that call. */
export const agrees = (one: Trial, other: Pick<Trial, "verdict"> & { gotText?: string }): boolean =>
  one.verdict === other.verdict && (one.verdict !== "wrong" || one.gotText === other.gotText);

const flipped = (tracer: Tracer, run: Run, { site, turn }: Sighting, held = 0): Promise<Run> =>
  tracer.run(run.cases, { flip: { site, turns: [turn, turn + held] }, halts: run.complete });

/** With the condition the other way, the run makes that move. With no move to make, it gets the right answer. */
export async function isToBlame(tracer: Tracer, run: Run, { cause }: Found, move?: PathMove): Promise<boolean> {
  if (!cause) return true;
  const { code, cases, trial } = run;
  const { condition, kind, place } = cause.guard;
  // Any search that goes on past its goal makes more moves.
  const isGoal = (one: Node): boolean => (one.has("==", "in") || one.does("asks")) && code.names(one, "x", "y");
  const needsAnswer = !move || (place.is("jump") && kind !== "continue" && condition.all().some(isGoal));
  // A move goes by its two ends, since 1 + 1 = 1 × 2.
  const isIt = ({ from, to, made }: PathMove): boolean => made >= 0 && from === move?.from && to === move.to;
  const bearsOut = (other: Run): boolean =>
    (!move || other.parting.moves.some(isIt)) && (!needsAnswer || other.trial.verdict === "pass");
  // A loop may have to go several rounds further.
  const held = kind === "loop-end" ? trial.testCase[1] : 0;
  const other = await flipped(tracer, run, cause.sighting, held);
  if (bearsOut(other) || other.trial.verdict !== "crash") return bearsOut(other);
  // It may also keep values from a table that has no cells for them. Then a jump only skips, and a loop tests them.
  const skip = replace(place, code.language.spelling.statement("continue"));
  const guards = indexGuards(code).flatMap(({ at, splices }) => (at.from > condition.to ? splices : []));
  const opening = tracer.with(code.with(applied(code.source, place.is("jump") ? [skip] : guards)));
  const safe = await opening.catch(ifUnusable(() => undefined));
  return !!safe && bearsOut(await (held ? flipped(safe, run, cause.sighting, held) : safe.run(cases, { halts: true })));
}

/** Without that value the run ends otherwise. */
export const matters = async (tracer: Tracer, run: Run, sighting: Sighting): Promise<boolean> =>
  !agrees((await flipped(tracer, run, sighting)).trial, run.trial);
