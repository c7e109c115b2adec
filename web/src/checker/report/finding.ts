// What a traced run shows, in the learner's own lines and names. `trace/` finds it, and the view words it.

import type { OwnMove, OwnNode, PathMove, TestCase } from "../../engine/methods.ts";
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
  /** The variable or the cell that it reads, and the line that last set that. */
  holder?: string;
  setOn?: number;
  /** A later line that set another variable of the same name. */
  shadowedOn?: number;
  /** It is a cell that the search never wrote to. */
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
    | { code: "lost-count"; returned?: Returned; barrier?: Barrier }
    | { code: "too-few"; returned?: Returned; rounded?: { value: number; by: number } }
  );

/** What a slow program does on a small input. */
export type Waste = Required<Place> &
  (
    | { code: "repeats"; value: number }
    /** Each time the loop came to its test, some variables were as before, and one was further from 0. */
    | { code: "endless"; unchanged: [name: string, text: string][]; growth?: Growth; beyond?: Beyond }
  );

export interface Growth {
  name: string;
  /** Its last value, or its last size. */
  to: number;
  isSize: boolean;
}

/** The index with which a run crashed. */
export interface Overrun {
  table: string;
  index: number;
  size: number;
}

/** A value outside x to y, and the line that kept it. */
export interface Beyond {
  value: number;
  line: number;
}

/** What one line did with a move. `holder` is the container, the table, the function or the variable. */
export interface Deed {
  step: number;
  /** It may differ from the step's line, as after a call has returned. */
  line: number;
  way: "computes" | "stores" | "writes" | "reads" | "calls" | "sets" | "arrives" | "keeps";
  holder?: string;
  /** How many moves so far have stored, written or passed that value there. Otherwise it is 1. */
  times: number;
}

/** A move's first deed works it out, and any others keep its result. */
export type TracedMove = Omit<OwnMove, "computed" | "keeps"> & { deeds: Deed[] };

/** The moves of a run. Its tree is empty where no one picture would be true of them. */
export interface OwnSearch {
  moves: TracedMove[];
  tree: OwnNode[];
  backward: boolean;
}

/** A run to step through. */
export interface Trace {
  testCase: TestCase;
  steps: Step[];
  complete: boolean;
  /** Its last step is the one in which it crashed. */
  endsInCrash?: boolean;
  /** By step: the condition of its line, and how that came out. */
  tests: Map<number, Pick<Test, "text" | "outcome">>;
  /** Absent where the trace cannot see the program's moves. */
  search?: OwnSearch;
  /** The shortest path of which the program made the most. */
  path: PathMove[];
  /** The move of that path which the finding says it missed. */
  missed?: number;
}
