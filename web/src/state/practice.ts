import type { Move, Problem } from "../engine/methods.ts";

/** A learner's moves on one input. */
export interface Attempt {
  moves: Move[];
  /** They asked for the comparison before reaching y. */
  closed: boolean;
  /** The moves are a pasted path as it was read, or what Undo has left of one. */
  pasted?: true | "undone";
  /** The learner's own moves that a paste or a restart replaced last, and those that were replaced before. */
  earlier?: Move[];
  older?: Move[][];
}

/** It is no setting, so no link or snippet can give an answer away. */
export interface Practice {
  judgeLater: boolean;
  /** By input, the latest last. */
  attempts: Record<string, Attempt>;
}

export const NO_ATTEMPT: Attempt = { moves: [], closed: false };
const KEPT_ATTEMPTS = 20;
const KEPT_PATHS = 20;

const keyOf = ({ x, y, n }: Problem): string => `${x} ${y} ${n}`;

export function attemptAt({ attempts }: Practice, problem: Problem): Attempt {
  return attempts[keyOf(problem)] ?? NO_ATTEMPT;
}

const ownMoves = ({ pasted, moves }: Attempt): Move[] => (pasted ? [] : moves);

function keeping(attempt: Attempt, paths: Move[][]): Attempt {
  const distinct = new Map(paths.filter(({ length }) => length > 0).map((path) => [JSON.stringify(path), path]));
  const [earlier, ...older] = [...distinct.values()].slice(0, KEPT_PATHS);
  return { ...attempt, earlier, older };
}

/** The new attempt keeps a way back to every path that was made by hand. */
export const replacing = (old: Attempt, attempt: Attempt): Attempt =>
  keeping(attempt, [ownMoves(old), old.earlier ?? [], ...(old.older ?? [])]);

/** The path on show goes last, so that going back again and again visits them all. */
export const resumed = (old: Attempt): Attempt =>
  keeping({ moves: old.earlier ?? [], closed: false }, [...(old.older ?? []), ownMoves(old)]);

export function withAttempt(practice: Practice, problem: Problem, attempt: Attempt): Practice {
  const others = Object.entries(practice.attempts).filter(([key]) => key !== keyOf(problem));
  return { ...practice, attempts: Object.fromEntries([...others, [keyOf(problem), attempt]].slice(-KEPT_ATTEMPTS)) };
}
