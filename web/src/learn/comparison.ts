import type { TemplateResult } from "lit";
import {
  type Costs,
  drawPath,
  element,
  figure,
  grouped,
  html,
  isRefusal,
  nothing,
  paint,
  pairWidth,
  pathText,
  problemText,
  property,
  type Result,
  type Solved,
  type Step,
  type Strategy,
  state,
  svg,
  Task,
  type Traits,
  View,
} from "#kit";
import { lessons } from "./lessons.ts";
import { inSlices, requestFor } from "./slices.ts";
import { type Text, text } from "./text.ts";
import { verdictMark, verdictOf } from "./verdict.ts";

const DECADES = 7.5;

type Outcomes = Partial<Record<Strategy, Result | "refused">>;

/** Every search on one input, filled in as each ends. */
@element("minops-comparison")
export class Comparison extends View {
  @property({ attribute: false }) costs!: Costs;
  /** False until the search on show is ready, so that this never holds that up. */
  @property({ attribute: false }) wanted = false;
  @state() private outcomes: Outcomes = {};
  private strategies: Traits[] = [];
  private question = "";

  constructor() {
    super();
    new Task(this, {
      args: () => [this.question, this.wanted && this.connected] as const,
      task: ([, wanted], { signal }) => (wanted ? this.runTheRest(signal) : undefined),
    });
  }

  private get solved(): Solved {
    return this.screen.solved as Solved;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.strategies = this.screen.go.strategies();
    const question = `${problemText(this.solved)} ${this.costs}`;
    if (question !== this.question) this.outcomes = {};
    this.question = question;
  }

  private async runTheRest(signal: AbortSignal): Promise<void> {
    for (const traits of this.strategies.filter(({ id }) => !this.outcomes[id])) {
      const request = requestFor(traits, this.solved, this.costs);
      const outcome = await inSlices(this.screen.go, "run", request, signal, (result) => result).catch((error) => {
        if (!isRefusal(error)) throw error;
        return "refused";
      });
      signal.throwIfAborted();
      this.outcomes = { ...this.outcomes, [traits.id]: outcome };
    }
  }

  protected override render(): unknown {
    const { strategies } = this;
    const t = text[this.screen.language];
    if (!this.wanted) return nothing;
    return html`<div class="stack">
      <table class="comparison" aria-busy=${strategies.some(({ id }) => !this.outcomes[id])}>
        <thead><tr>${Object.values(t.columns).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>
          ${strategies.map((traits) => html`<tr data-strategy=${traits.id}><th scope="row">${lessons[this.screen.language][traits.id][0]}</th>${this.cells(traits, t)}</tr>`)}
          <tr class="exact"><th scope="row">${t.exact}</th><td>${grouped(this.solved.ops)} ${verdictMark("right", t)}</td><td colspan="3">${t.noSearch}</td></tr>
        </tbody>
      </table>
      <p class="note">${t.logScale}</p>
      <h2>${t.whyTitle}</h2>
      <p>${t.why}</p>
      ${this.trade()}
    </div>`;
  }

  private cells(traits: Traits, t: Text): TemplateResult {
    const outcome = this.outcomes[traits.id];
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
    const { language, drawingWidth } = this.screen;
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
