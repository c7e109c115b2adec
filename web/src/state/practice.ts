import type { Move, Problem } from "../engine/methods.ts";

/** A learner's moves on one input. */
export interface Attempt {
  moves: Move[];
  /** They asked for the comparison before reaching y. */
  closed: boolean;
  /** The moves are a pasted path, as it was read. */
  pasted?: boolean;
  /** The learner's own moves that a paste or a restart replaced. */
  earlier?: Move[];
}

/** It is no setting, so no link or snippet can give an answer away. */
export interface Practice {
  judgeLater: boolean;
  /** By input, the latest last. */
  attempts: Record<string, Attempt>;
}

export const NO_ATTEMPT: Attempt = { moves: [], closed: false };
const KEPT_ATTEMPTS = 20;

const keyOf = ({ x, y, n }: Problem): string => `${x} ${y} ${n}`;

export function attemptAt({ attempts }: Practice, problem: Problem): Attempt {
  return attempts[keyOf(problem)] ?? NO_ATTEMPT;
}

/** The new attempt keeps a way back to the last moves that were made by hand. */
export function replacing(old: Attempt, attempt: Attempt): Attempt {
  return { ...attempt, earlier: old.pasted || old.moves.length === 0 ? old.earlier : old.moves };
}

export function withAttempt(practice: Practice, problem: Problem, attempt: Attempt): Practice {
  const others = Object.entries(practice.attempts).filter(([key]) => key !== keyOf(problem));
  return { ...practice, attempts: Object.fromEntries([...others, [keyOf(problem), attempt]].slice(-KEPT_ATTEMPTS)) };
}
