export interface CheckOptions {
  /** The default is "auto". TypeScript counts as JavaScript. */
  language?: "auto" | "javascript" | "python" | "cpp";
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
 * On the judge the program may not compile for lack of a header, may not compile or load since only our compiler or
 * version takes the line, or may fail as it loads since it reads standard input.
 */
export type NoteCode = "missing-include" | "not-portable" | "reads-input";

export interface CheckResult {
  verdict: "pass" | "wrong" | "slow" | "crash" | "invalid";
  language: "javascript" | "python" | "cpp" | "java" | "other";
  /** Every core case got a result. A `pass` that is not complete is undecided. */
  complete: boolean;
  /** The failing x, y and n. */
  input?: [number, number, number];
  expected?: number;
  /** What the program returned; an object or function arrives as text that describes it. */
  got?: unknown;
  /** For `crash` and `invalid`, and the reason why it is undecided. */
  message?: string;
  line?: number;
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
