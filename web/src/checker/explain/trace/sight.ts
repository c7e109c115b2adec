// Whether a trace can see a program's moves, by its runs on Go's controls: cases that need one kind of move.

import type { Op } from "../../../engine/methods.ts";
import type { Run, Tracer } from "./tracer.ts";

const OPS: Op[] = ["add", "double", "triple"];

const isRight = ({ trial }: Run): boolean => trial.verdict === "pass";
const findsPath = ({ trial, cases: [[, y]] }: Run): boolean =>
  trial.verdict === "wrong" ? Number(trial.got) > 0 && Number(trial.got) < y : trial.verdict === "pass";
const mostly = (runs: Run[], holds: (run: Run) => boolean): boolean => 2 * runs.filter(holds).length > runs.length;
const showNoPath = (runs: Run[]): boolean => mostly(runs, ({ parting }) => !parting.connected);

/** It goes on from values that it was never seen to keep. */
const keepsUnseen = ({ parting: { moves }, cases: [[x, y]] }: Run): boolean =>
  moves.every(({ made }) => made < 0) && moves.some(({ from, to }) => from !== x && to !== y);

/** What that move makes of the first value turns up, though no such move was seen, and it sweeps no table. */
function computesUnseen({ parting: { moves, backward }, sightings, cases: [[x, y, n]] }: Run, kind: number): boolean {
  // Counters take all small values, so only those count that are held against an end.
  const values = new Set(sightings.flatMap(({ parts }) => (parts.includes(x) || parts.includes(y) ? parts : [])));
  const goesUp = !backward && values.has([x + n, x * 2, x * 3][kind]) && !values.has(x + 1);
  const goesDown = (backward || !moves[0]) && values.has([y - n, y / 2, y / 3][kind]) && !values.has(y - 1);
  return (goesUp || goesDown) && !moves.some(({ op }) => op === OPS[kind]);
}

function isBlindTo(runs: Run[], kind: number): boolean {
  const [singles, right] = [runs.filter(({ cases }) => cases[0][3] === 1), runs.filter(isRight)];
  const longer = runs.filter((run) => !singles.includes(run));
  return (
    (singles.every(findsPath) && showNoPath(runs.filter(findsPath))) ||
    (3 * right.length >= runs.length && showNoPath(right)) ||
    mostly(runs, keepsUnseen) ||
    mostly(longer, (run) => computesUnseen(run, kind))
  );
}

/** Undefined if it is blind. Otherwise it has the moves in whose controls the program was never right. */
export async function sightOf(tracer: Tracer): Promise<{ neverRight: Op[] } | undefined> {
  const neverRight: Op[] = [];
  for (const [kind, cases] of tracer.go.controls().entries()) {
    const runs = await tracer.runEach(cases);
    if (isBlindTo(runs, kind)) return undefined;
    if (!runs.some(isRight)) neverRight.push(OPS[kind]);
  }
  return { neverRight };
}
