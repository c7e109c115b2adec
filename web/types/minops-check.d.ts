export interface CheckResult {
  verdict: "pass" | "wrong" | "slow" | "crash" | "invalid";
  /** The failing x, y and n. */
  input?: [number, number, number];
  expected?: number;
  /** What the program returned; an object or function arrives as text that describes it. */
  got?: unknown;
  /** For `crash` and `invalid`. */
  message?: string;
  line?: number;
}

/** Runs a JavaScript or TypeScript `solution(x, y, n)` in a sandbox. Needs a browser. */
export function check(source: string): Promise<CheckResult>;
