export interface CheckOptions {
  /** The default is "auto". TypeScript counts as JavaScript. */
  language?: "auto" | "javascript" | "python" | "cpp" | "java";
  /** The address of the runtimes' folder. The default is `runtimes/` beside this module. */
  runtimes?: string | URL;
}

export type CauseCode =
  | "same-value"
  | "bound"
  | "count"
  | "cap"
  | "sentinel"
  | "overflow"
  | "out-of-range"
  | "greedy"
  | "first-arrival"
  | "state"
  | "recursion"
  | "no-visited"
  | "shift"
  | "list-search"
  | "sort";

/**
 * On the judge the program may not compile for lack of a header, may not compile, load or run as it does here because
 * of that line, or may fail as it loads since it reads standard input.
 */
export type NoteCode = "missing-include" | "not-portable" | "reads-input";

/**
 * What a run on the failing input showed. A move is made when its result is stored, queued, used as an index,
 * recursed on or found to be the goal. An index that a condition only looks up does not count.
 */
export interface Finding {
  /**
   * - `missed-move`: it returned too many or -1, and made no whole shortest path.
   * - `lost-count`: it made every move of a shortest path, and still returned too many or -1.
   * - `too-few`: it returned less than the minimum, or a count where there is no path.
   */
  code: "missed-move" | "lost-count" | "too-few";
  /** For `missed-move`: a move of a shortest path that it made in neither direction. `from` is less than `to`. */
  move?: { op: "add" | "double" | "triple"; from: number; to: number };
  /** The line that turned it away from that move, or that set or returned the count, where the run shows one. */
  line?: number;
}

/**
 * - `queue`: it goes on from values in the order of their distance, from either end.
 * - `table`: it sweeps a table in the order of its indexes.
 * - `depth-first`: it follows one path to its end before it tries the next move.
 * - `one-path`: it chooses among the moves at each value, and goes on with one.
 * - `no-search`: a formula, special cases, or each kind of move on its own.
 */
export type ApproachCode = "queue" | "table" | "depth-first" | "one-path" | "no-search";

export interface CheckResult {
  /** It is `undecided` where time or our runtime was the limit, and `message` then says why. */
  verdict: "pass" | "wrong" | "slow" | "crash" | "invalid" | "undecided";
  language: "javascript" | "python" | "cpp" | "java" | "other";
  /** Every core case got a result. A `pass` is always complete, and `undecided` never. */
  complete: boolean;
  /** The failing x, y and n. */
  input?: [number, number, number];
  expected?: number;
  /** What the program returned; an object or function arrives as text that describes it. */
  got?: unknown;
  /**
   * For `crash` and `invalid`, for a function that prints and does not return, and the reason why it is undecided.
   * Where one plain sentence names the fault, that is the first line, and the compiler's words follow.
   */
  message?: string;
  line?: number;
  /** For a failing program, where its runs show one. */
  approach?: { code: ApproachCode };
  /** For a wrong whole number, where a trace can see enough. */
  finding?: Finding;
  /** Only on evidence. `line` is the one to edit or, failing that, the one that failed, from 1. */
  cause?: { code: CauseCode; line?: number };
  /** The whole repaired source, which has passed a complete check. It may come without a `cause`. */
  fix?: string;
  /** Lines that the judge may refuse, in order. The verdict stands. Absent if there are none. */
  notes?: { code: NoteCode; line: number }[];
}

/**
 * Runs `solution(x, y, n)` in a sandbox. Needs a browser.
 * With no options it takes JavaScript and TypeScript alone, and settles within 30 s.
 */
export function check(source: string, options?: CheckOptions): Promise<CheckResult>;

/** The moment before a line runs. */
export interface TraceStep {
  /** From 1, in the source as it was given. */
  line: number;
  /** 1 in `solution`, and one more in each call. */
  depth: number;
  /** What is in scope, as short text in the language's own notation. */
  variables: Record<string, string>;
}

export interface TraceMove {
  /** The place in `steps` at which it was first worked out. */
  step: number;
  /** Also for its inverse. */
  op: "add" | "double" | "triple";
  /** The value that it was applied to. */
  from: number;
  to: number;
  /** The result was queued, used as a table's index, recursed on or found to be the goal. */
  kept: boolean;
}

export interface TraceResult {
  expected: number;
  /** What the program returned, as in `check`. */
  got?: unknown;
  /** Why there is no `got`. */
  message?: string;
  /** No step is missing at the end. Only the first 5,000 are kept. */
  complete: boolean;
  steps: TraceStep[];
  /** Each move that those steps worked out, in order. Absent where the trace cannot see the program's moves. */
  moves?: TraceMove[];
}

/** Runs `solution(x, y, n)` step by step in a sandbox. Each of the three is from 1 to 1,000,000. Needs a browser. */
export function trace(
  source: string,
  input: readonly [x: number, y: number, n: number],
  options?: CheckOptions,
): Promise<TraceResult>;
