import type { Mistake, Stage, TestCase } from "../../engine/methods.ts";
import type { SourceLanguage } from "../source.ts";

export const CALL_LIMIT_MS = 3000;

/** What one call did. */
export interface Trial {
  testCase: TestCase;
  verdict: "pass" | "wrong" | "slow" | "crash";
  ms: number;
  got?: unknown;
  /** `got` as source code would show it: "2" is not 2. */
  gotText?: string;
  message?: string;
  line?: number;
  /** Elements that long arrays would have moved in Node. */
  moved?: number;
}

export interface Batch {
  cases: TestCase[];
  /** Start no call after this long; the first always runs. */
  millis: number;
  /** Evaluate the program anew for each call. */
  fresh?: boolean;
  keepGoing?: boolean;
}

export type WorkerMessage =
  | { type: "loading" | "loaded" | "done" }
  | { type: "unusable"; missing?: true; message?: string; line?: number }
  | { type: "trial"; trial: Trial }
  | { type: "moved"; moved: number }
  | { type: "output"; text: string };

export interface Report extends Partial<Omit<Trial, "verdict">> {
  verdict: Trial["verdict"] | "invalid";
  invalid?: "syntax" | "no-solution" | "too-large" | Exclude<SourceLanguage, "javascript">;
  /** The call that left the state behind, when the failure needs one. */
  earlier?: TestCase;
  mistake?: Mistake | null;
  growth?: Trial[];
  output?: string;
  passed?: Partial<Record<Stage["kind"], number>>;
  slowest?: Trial;
  /** Time ran out before the core of the cases had run. */
  cutShort?: boolean;
}

/** Ends a check early with its report: the program cannot be called at all. */
export class Unusable extends Error {
  constructor(readonly report: Report) {
    super(report.message);
  }
}
