import type { Result, Solved } from "#kit";
import type { Text } from "./text.ts";
import type { Subject } from "./watch.ts";

export type Verdict = "right" | "wrong" | "budget" | "cheapest";

type Run = Subject & { recording: Result };

export function verdictOf({ traits, costs, recording }: Run, solved: Solved): Verdict {
  if (!recording.finished) return "budget";
  if (traits.weighted && !solved.reason && costs.some((cost) => Number(cost) !== 1)) return "cheapest";
  return recording.answer === solved.ops ? "right" : "wrong";
}

export const isGood = (verdict: Verdict): boolean => verdict === "right" || verdict === "cheapest";

export const verdictText = (verdict: Verdict, t: Text): string =>
  `${isGood(verdict) ? "✓" : "✗"} ${t.verdicts[verdict]}`;

/** "Returns 2 ✗ wrong: the answer is 1". */
export function outcomeText(run: Run, solved: Solved, t: Text): string {
  const verdict = verdictOf(run, solved);
  const result = run.recording.finished ? `${t.returns(run.recording.answer)} ` : "";
  return result + verdictText(verdict, t) + (isGood(verdict) ? "" : `: ${t.rightIs(solved.ops)}`);
}
