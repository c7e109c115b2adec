import type { TemplateResult } from "lit";
import { type Costs, html, type Result, type Solved, type Traits } from "#kit";
import type { Text } from "./text.ts";

export function verdictOf(
  { weighted }: Traits,
  { answer, finished }: Result,
  solved: Solved,
  costs: Costs,
): keyof Text["verdicts"] {
  if (!finished) return "budget";
  if (weighted && !solved.reason && costs.some((cost) => Number(cost) !== 1)) return "cheapest";
  return answer === solved.ops ? "right" : "wrong";
}

export function verdictMark(verdict: keyof Text["verdicts"], t: Text): TemplateResult {
  const good = verdict === "right" || verdict === "cheapest";
  return html`<span class=${good ? "good" : "bad"}>${good ? "✓" : "✗"} ${t.verdicts[verdict]}</span>`;
}
