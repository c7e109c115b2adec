import type { TemplateResult } from "lit";
import type { Strategy } from "../../types/minops.js";
import type { Host } from "../element/host.ts";
import type { Result, Solved, Step, Traits } from "../engine/methods.ts";
import { drawPath, figure, grouped, html, isRefusal, nothing, paint, pairWidth, pathText, svg } from "../kit.ts";
import { lessons } from "./lessons.ts";
import { inSlices, nextTask, requestFor } from "./slices.ts";
import type { Costs } from "./strategies.ts";
import { type Text, text } from "./text.ts";

const DECADES = 7.5;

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

/** Every search on one input, filled in as each ends. */
export class Comparison {
  private readonly outcomes = new Map<Strategy, Result | "refused">();
  private readonly abort = new AbortController();

  constructor(
    private readonly host: Host,
    private readonly solved: Solved,
    private readonly costs: Costs,
  ) {
    void this.run();
  }

  stop(): void {
    this.abort.abort();
  }

  private async run(): Promise<void> {
    const { signal } = this.abort;
    for (const traits of this.host.go.strategies()) {
      const { id } = traits;
      await nextTask();
      if (signal.aborted) return;
      const request = requestFor(traits, this.solved, this.costs);
      await inSlices(this.host.go, "run", request, signal, (outcome) => this.outcomes.set(id, outcome)).catch(
        (error: unknown) => {
          if (!isRefusal(error)) throw error;
          this.outcomes.set(id, "refused");
        },
      );
      this.host.requestUpdate();
    }
  }

  render(): TemplateResult {
    const t = text[this.host.language];
    const strategies = this.host.go.strategies();
    return html`
      <table class="comparison" aria-busy=${this.outcomes.size < strategies.length}>
        <thead><tr>${Object.values(t.columns).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>
          ${strategies.map((traits) => html`<tr data-strategy=${traits.id}><th scope="row">${lessons[this.host.language][traits.id][0]}</th>${this.cells(traits, t)}</tr>`)}
          <tr class="exact"><th scope="row">${t.exact}</th><td>${grouped(this.solved.ops)} ${verdictMark("right", t)}</td><td colspan="3">${t.noSearch}</td></tr>
        </tbody>
      </table>
      <p class="note">${t.logScale}</p>
      <h2>${t.whyTitle}</h2>
      <p>${t.why}</p>
      ${this.trade()}`;
  }

  private cells(traits: Traits, t: Text): TemplateResult {
    const outcome = this.outcomes.get(traits.id);
    if (typeof outcome !== "object")
      return html`<td class="note" colspan="4">${outcome ? t.verdicts.refused : "…"}</td>`;
    const verdict = verdictOf(traits, outcome, this.solved, this.costs);
    const measure = (value: number): TemplateResult => {
      const length = Math.max(2, (100 * Math.log10(value)) / DECADES);
      return html`<td>${grouped(value)}<svg class="bar" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${svg`
        <path d="M0 .5h${length}" stroke=${paint(verdict === "budget" ? "danger" : "accent")} stroke-dasharray="${100 / DECADES - 1} 1" />`}</svg></td>`;
    };
    return html`<td>${!outcome.finished ? nothing : grouped(outcome.answer)} ${verdictMark(verdict, t)}</td>
      ${[outcome.pushes, outcome.work, outcome.peak].map(measure)}`;
  }

  /** A fixed illustration of the trade that the solver rests on. */
  private trade(): TemplateResult {
    const { language, drawingWidth } = this.host;
    const problem = { x: "10", y: "30", n: "5" };
    const step = (op: Step["op"], from: number, to: number): Step => ({
      op,
      times: "1",
      from: String(from),
      to: String(to),
    });
    const paths = [
      [step("double", 10, 20), step("add", 20, 25), step("add", 25, 30)],
      [step("add", 10, 15), step("double", 15, 30)],
    ];
    const draw = (steps: Step[]): TemplateResult =>
      html`<div class="canvas">${figure(drawPath(problem, steps, language, pairWidth(drawingWidth)), pathText(problem, steps, language))}</div>`;
    return html`<div class="pair">${paths.map(draw)}</div>`;
  }
}
