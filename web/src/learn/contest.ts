// The one problem by which the searches on a stage and in its table are judged, and what it makes of each.

import { type Costs, type Digits, OPS, problemText, type Result, type Solved, type Step, type Traits } from "#kit";
import type { Text } from "./text.ts";
import { hasEnded, type Watched } from "./watch.ts";

export interface Contest {
  solved: Solved;
  costs: Costs;
  /** Set where a search on the stage goes by costs other than 1. The aim is then this cost, for every search. */
  lowest?: Digits;
  /** Every search on the stage has ended, so the right answer gives nothing away. */
  isOver: boolean;
}

export type Verdict = "right" | "wrong" | "budget" | "cheapest" | "costlier";

/** A search that has run to its end. */
export interface Entrant {
  traits: Traits;
  recording: Result;
}

export function contestOf(solved: Solved, watched: Watched[]): Contest {
  const [{ costs }] = watched;
  const weighted = costs.some((cost) => cost !== "1") ? watched.find(({ traits }) => traits.weighted) : undefined;
  return { solved, costs, lowest: weighted?.recording.answer, isOver: watched.every(hasEnded) };
}

export const costOf = (path: Step[], costs: Costs): Digits =>
  String(path.reduce((sum, { op, times }) => sum + Number(times) * Number(costs[OPS.indexOf(op)]), 0));

export function verdictOf({ recording }: Entrant, { solved, costs, lowest }: Contest): Verdict {
  const { finished, answer, path } = recording;
  if (!finished) return "budget";
  if (answer !== "-1" && lowest) return costOf(path, costs) === lowest ? "cheapest" : "costlier";
  return answer === solved.ops ? "right" : "wrong";
}

export const isGood = (verdict: Verdict): boolean => verdict === "right" || verdict === "cheapest";

const isByCost = (verdict: Verdict): boolean => verdict === "cheapest" || verdict === "costlier";

/** The number that the verdict is about: what it returned or, where costs count, what its path costs. */
export const scoreOf = (entrant: Entrant, contest: Contest): Digits =>
  isByCost(verdictOf(entrant, contest)) ? costOf(entrant.recording.path, contest.costs) : entrant.recording.answer;

export const verdictText = (verdict: Verdict, t: Text): string =>
  `${isGood(verdict) ? "✓" : "✗"} ${t.verdicts[verdict]}`;

/** "Returns 2 ✗ wrong: the answer is 1". */
export function outcomeText(entrant: Entrant, contest: Contest, t: Text): string {
  const { solved, lowest, isOver } = contest;
  const verdict = verdictOf(entrant, contest);
  const lead = isByCost(verdict) && !entrant.traits.weighted ? t.pathCosts : t.returns;
  const result = verdict === "budget" ? "" : `${lead(scoreOf(entrant, contest))} `;
  const right = isOver && !isGood(verdict) ? `: ${t.rightIs(lowest ?? solved.ops)}` : "";
  return result + verdictText(verdict, t) + right;
}

/** The input, and the costs where they are the measure. */
export const questionText = ({ solved, costs, lowest }: Contest, t: Text): string =>
  problemText(solved) + (lowest ? ` · ${t.costList(costs)}` : "");
