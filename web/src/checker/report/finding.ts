// What a traced run shows, in the learner's own lines and names. `trace/` finds it, and the view words it.

import type { PathMove, TestCase } from "../../engine/methods.ts";
import type { Step } from "./recording.ts";

/** A condition as it was evaluated, with the values that it compared. */
export interface Test {
  line: number;
  text: string;
  outcome: boolean;
  values: [text: string, value: number][];
}

/** What kept a move from being made. */
export type Barrier =
  | { kind: "break" | "continue" | "return" | "branch" | "loop-end" | "filter"; line: number; test: Test }
  /** The loop on that line never had the move's first value. */
  | { kind: "range"; line: number; name: string; test?: undefined };

/** The expression that `solution` returned. */
export interface Returned {
  line: number;
  /** Absent for a plain number. */
  text?: string;
  /** The line that gave it that value. */
  setOn?: number;
  /** It is a cell that no line wrote to. */
  isUnset?: boolean;
}

interface Place {
  line?: number;
  /** The step to look at. */
  step?: number;
}

/** The public `finding`: where a wrong run parts from the right answer. */
export type Finding = Place &
  (
    | { code: "missed-move"; move: PathMove; backward: boolean; barrier?: Barrier; hasNoCode: boolean }
    | { code: "lost-count"; backward: boolean; madeOn?: number; returned?: Returned; barrier?: Barrier }
    | { code: "too-few"; returned?: Returned; rounded?: { value: number; by: number } }
  );

/** What a slow program does on a small input. */
export type Waste = Required<Place> &
  (
    | { code: "repeats"; value: number }
    | { code: "stuck"; steps: number; unchanged: [name: string, text: string][] }
    | { code: "grows"; steps: number; name: string; from: string; to: string; isSize: boolean; beyond?: Beyond }
    | { code: "spins"; steps: number }
  );

/** A value outside x to y, and the line that kept it. */
export interface Beyond {
  value: number;
  line: number;
}

/** A run to step through. */
export interface Trace {
  testCase: TestCase;
  steps: Step[];
  complete: boolean;
  /** A shortest path. Each move that the program made has the step in which it did, or the last if that is later. */
  path: (PathMove & { step?: number })[];
  /** The move of that path which the finding says it missed. */
  missed?: number;
}
