// Whether a trace can see a program's moves, by its runs on Go's controls: cases that need one kind of move.

import type { Op, Sight } from "../../../engine/methods.ts";
import type { Site } from "./sites.ts";
import { callOf } from "./survey.ts";
import type { Run, Tracer } from "./tracer.ts";

const OPS: Op[] = ["add", "double", "triple"];
/** Of a dozen cases, faulty arithmetic may get so many right by chance. */
const MOST_BY_CHANCE = 2;

/** A program that uses up its steps on each of these would only do so again, at a high price. */
const FIRST_CASES = 3;

const isRight = ({ trial }: Run): boolean => trial.verdict === "pass";
/** Its count, right or wrong. NaN where it found no path. */
const countOf = ({ trial, cases: [[, y, , want]] }: Run): number =>
  trial.verdict === "pass" ? want : trial.verdict === "wrong" && Number(trial.got) < y ? Number(trial.got) : NaN;
const mostly = (runs: Run[], holds: (run: Run) => boolean): boolean => 2 * runs.filter(holds).length > runs.length;
const showsNoPath = ({ parting }: Run): boolean => !parting.connected;

/** It goes on from what a move has made of the first value, though it was never seen to keep any result. */
const keepsUnseen = ({ parting: { moves, backward }, cases: [[x, y]] }: Run): boolean =>
  moves.every(({ made }) => made < 0) &&
  moves.some((one) => moves.some((next) => next.from === one.to && (backward ? next.to === y : one.from === x)));

/** What that move makes of the first value turns up, though no such move was seen, and it sweeps no table. */
function computesUnseen({ parting: { moves, backward }, sightings, cases: [[x, y, n]] }: Run, kind: number): boolean {
  // Counters take all small values, so only those count that are held against an end.
  const values = new Set(sightings.flatMap(({ parts }) => (parts.includes(x) || parts.includes(y) ? parts : [])));
  const goesUp = !backward && values.has([x + n, x * 2, x * 3][kind]) && !values.has(x + 1);
  const goesDown = (backward || !moves[0]) && values.has([y - n, y / 2, y / 3][kind]) && !values.has(y - 1);
  return (goesUp || goesDown) && !moves.some(({ op }) => op === OPS[kind]);
}

function isBlindTo(runs: Run[], kind: number): boolean {
  const singles = runs.filter(({ cases }) => cases[0][3] === 1);
  const longer = runs.filter((run) => !singles.includes(run));
  // One move gives one count, even a wrong one. Some other arithmetic would get there in more steps or in fewer.
  const makesIt = singles.every((run) => countOf(run) > 0 && countOf(run) === countOf(singles[0]));
  return (
    (makesIt && mostly(singles, showsNoPath)) ||
    runs.filter(isRight).filter(showsNoPath).length > MOST_BY_CHANCE ||
    mostly(runs, keepsUnseen) ||
    mostly(longer, (run) => computesUnseen(run, kind))
  );
}

/** Arithmetic that is no move, as in `dp[v * 5]`, indexes a table in which moves are kept. */
function hasOtherIndex(sites: Site[]): boolean {
  const moves = sites.filter(({ sign }) => sign).map(({ node }) => node);
  const tables = sites.flatMap(({ kind, table }) => (kind === "keeps" && table) || []);
  return sites.some(
    ({ kind, node, table }) =>
      kind === "indexes" && node.is("binary") && !moves.includes(node) && tables.some((one) => table?.isSame(one)),
  );
}

/** Go's stricter sight is for drawing every move. `neverRight` has those in whose controls it was never right. */
export type Seen = Sight & { neverRight: Op[] };

async function watchControls(tracer: Tracer): Promise<Seen | undefined> {
  const [neverRight, all]: [Op[], Run[]] = [[], []];
  for (const [kind, cases] of tracer.go.controls().entries()) {
    const runs = await tracer.runEach(cases.slice(0, FIRST_CASES));
    if (runs.some(({ complete }) => complete)) runs.push(...(await tracer.runEach(cases.slice(FIRST_CASES))));
    if (isBlindTo(runs, kind)) return undefined;
    if (!runs.some(isRight)) neverRight.push(OPS[kind]);
    all.push(...runs);
  }
  const sight = tracer.go.sight({ sites: tracer.goSites, controls: all.map(callOf) });
  return { ...sight, isBlind: sight.isBlind || hasOtherIndex(all[0].sites), neverRight };
}

/** One program is traced on one input after another. */
let latest: { key: string; seen?: Seen } | undefined;

/** Undefined if it is blind. */
export async function sightOf(tracer: Tracer): Promise<Seen | undefined> {
  const key = `${tracer.code.language.name} ${tracer.code.source}`;
  if (latest?.key !== key) latest = { key, seen: await watchControls(tracer) };
  return latest.seen;
}
