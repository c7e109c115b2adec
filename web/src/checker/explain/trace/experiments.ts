// Further runs, which must bear out what one trace suggests before it is said.

import type { PathMove } from "../../../engine/methods.ts";
import { applied, type Node, replace } from "../../program/index.ts";
import { ifUnusable, type Sighting, type Trial } from "../../report/index.ts";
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
  const { code, trial } = run;
  const { condition, kind, place } = cause.guard;
  // Any search that goes on past its goal makes more moves.
  const isGoal = (one: Node): boolean => (one.has("==", "in") || one.does("asks")) && code.names(one, "x", "y");
  const endsAtGoal = (kind === "return" || kind === "break") && condition.all().some(isGoal);
  // A move goes by its two ends, since 1 + 1 = 1 × 2.
  const isIt = ({ from, to, made }: PathMove): boolean => made >= 0 && from === move?.from && to === move.to;
  const bearsOut = (other: Run): boolean =>
    (!move || other.parting.moves.some(isIt)) && (other.trial.verdict === "pass" || (!!move && !endsAtGoal));
  // A loop may have to go several rounds further.
  const other = await flipped(tracer, run, cause.sighting, kind === "loop-end" ? trial.testCase[1] : 0);
  if (bearsOut(other)) return true;
  // The jump may also keep a value from a table that has no cell for it. Then only that value is skipped.
  if (other.trial.verdict !== "crash" || !place.is("jump") || kind === "continue") return false;
  const skipping = code.with(applied(code.source, [replace(place, code.language.spelling.statement("continue"))]));
  const skipped = tracer.with(skipping).then((one) => one.run(run.cases, { halts: run.complete }));
  return skipped.then(
    bearsOut,
    ifUnusable(() => false),
  );
}

/** Without that value the run ends otherwise. */
export const matters = async (tracer: Tracer, run: Run, sighting: Sighting): Promise<boolean> =>
  !agrees((await flipped(tracer, run, sighting)).trial, run.trial);

/**
 * Whether a trace cannot see the program's moves, by its runs on cases that need one kind of them. It finds a path
 * wherever that move alone is one, or the shortest in a third of all, and the traces show none. Or it goes on from
 * values that it was never seen to keep.
 */
export function isBlind(controls: Run[]): boolean {
  const mostly = (runs: Run[], holds: (run: Run) => boolean): boolean => 2 * runs.filter(holds).length > runs.length;
  const isUnexplained = (runs: Run[]): boolean => mostly(runs, ({ parting }) => !parting.connected);
  const isRight = ({ trial }: Run): boolean => trial.verdict === "pass";
  const findsPath = ({ trial }: Run): boolean =>
    trial.verdict === "wrong" ? Number(trial.got) > 0 && Number(trial.got) < trial.testCase[1] : trial.verdict === "pass";
  const goesOnUnseen = ({ parting: { moves }, cases: [[x, y]] }: Run): boolean =>
    moves.every(({ made }) => made < 0) && moves.some(({ from, to }) => from !== x && to !== y);
  const [singles, right] = [controls.filter(({ cases }) => cases[0][3] === 1), controls.filter(isRight)];
  return (
    (singles.every(findsPath) && isUnexplained(controls.filter(findsPath))) ||
    (3 * right.length >= controls.length && isUnexplained(right)) ||
    mostly(controls, goesOnUnseen)
  );
}
