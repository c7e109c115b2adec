import type { TemplateResult } from "lit";
import {
  type Costs,
  copyBox,
  element,
  grouped,
  html,
  isRefusal,
  keyed,
  nothing,
  problemOf,
  problemText,
  property,
  type Result,
  type Solved,
  type Strategy,
  state,
  strategyOf,
  Task,
  type Traits,
  View,
} from "#kit";
import { COMPLEXITY, FIRST_OFFERED, lessons } from "./lessons.ts";
import { inSlices, requestFor } from "./slices.ts";
import { type Text, text } from "./text.ts";
import { isGood, type Verdict, verdictOf, verdictText } from "./verdict.ts";

interface Row {
  id: Strategy;
  name: string;
  /** Undefined until the search has ended, or where it refuses the costs. */
  result?: Result & { verdict: Verdict };
  refused: boolean;
}

/** Every search on one input, filled in as each ends. */
@element("minops-comparison")
export class Comparison extends View {
  @property({ attribute: false }) costs!: Costs;
  /** False until the search on show is ready, so that this never holds that up. */
  @property({ attribute: false }) wanted = false;
  @state() private outcomes: Partial<Record<Strategy, Result | "refused">> = {};
  @state() private showsAll = false;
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
    const problem = `${problemText(this.solved)}:`;
    const question = problem + this.costs;
    if (question === this.question) return;
    // New costs change only the searches that use them.
    const same = this.strategies.filter(({ weighted }) => !weighted && this.question.startsWith(problem));
    this.outcomes = Object.fromEntries(same.map(({ id }) => [id, this.outcomes[id]]));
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

  private rowOf(traits: Traits): Row {
    const { id } = traits;
    const recording = this.outcomes[id];
    const run = typeof recording === "object" && {
      traits,
      problem: problemOf(this.solved),
      costs: this.costs,
      recording,
    };
    const result = run ? { ...run.recording, verdict: verdictOf(run, this.solved) } : undefined;
    return { id, name: lessons[this.screen.language][id].name, result, refused: recording === "refused" };
  }

  protected override render(): unknown {
    if (!this.wanted) return nothing;
    const { language, settings } = this.screen;
    const t = text[language];
    const rows = this.strategies.map((traits) => this.rowOf(traits));
    const busy = rows.some(({ result, refused }) => !result && !refused);
    const onStage = [strategyOf(settings.strategy), settings.versus];
    const first = [
      ...rows.filter(({ id }) => onStage.includes(id)),
      ...rows.filter(({ id }) => !onStage.includes(id)),
    ].slice(0, FIRST_OFFERED);
    const shown = rows.filter((row) => this.showsAll || first.includes(row));
    const longest = Math.max(...shown.map(({ result }) => result?.work ?? 1));
    const toggle = (): void => {
      this.showsAll = !this.showsAll;
    };
    const tableRow = (row: (typeof rows)[number]): TemplateResult => {
      const key = [language, row.refused, row.result?.verdict, row.result?.answer, row.result && countsOf(row.result)];
      return html`<tr data-strategy=${row.id}>
        <th scope="row">${row.name} <small translate="no">${COMPLEXITY[row.id]}</small></th>
        ${keyed(JSON.stringify(key), cells(row, longest, t))}
      </tr>`;
    };
    const asMarkdown = (): unknown =>
      copyBox({ language, label: t.markdown, content: markdown(rows, this.solved, t), rows: 5, wraps: false });
    return html`<div class="stack">
      <table class="comparison" aria-busy=${busy}>
        <thead><tr>${Object.values(t.columns).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${shown.map(tableRow)}</tbody>
      </table>
      <div class="row"><button class="chip" aria-expanded=${this.showsAll}
        @click=${toggle}>${this.showsAll ? t.fewer : t.allRows(rows.length)}</button></div>
      <p class="note">${t.model}</p>
      ${busy ? nothing : html`<details class="markdown"><summary>${t.markdown}</summary>${asMarkdown()}</details>`}
    </div>`;
  }
}

const answerOf = ({ result, refused }: Row, t: Text): string =>
  result
    ? `${result.finished ? `${grouped(result.answer)} ` : ""}${verdictText(result.verdict, t)}`
    : refused
      ? t.refused
      : "…";

/** A run that was stopped had not reached these. */
const countsOf = ({ pushes, work, peak, finished }: Result): string[] =>
  [pushes, work, peak].map((count) => grouped(count) + (finished ? "" : "+"));

/** The bar is in proportion, and that of a run which was stopped goes off its end. */
function cells(row: Row, longest: number, t: Text): TemplateResult {
  const { result } = row;
  if (!result) return html`<td class="note" colspan="4">${answerOf(row, t)}</td>`;
  const [pushes, work, peak] = countsOf(result);
  const bar = result.finished ? `M0 3h${Math.max(0.6, (88 * result.work) / longest)}` : "M0 3h88m2 0h3m2 0h2m2 0h1";
  return html`<td class=${isGood(result.verdict) ? "good" : "bad"}>${answerOf(row, t)}</td><td>${pushes}</td>
    <td class=${result.finished ? "" : "bad"}>${work}<svg class="bar" viewBox="0 0 100 6" preserveAspectRatio="none"
      aria-hidden="true"><path d=${bar} /></svg></td><td>${peak}</td>`;
}

function markdown(rows: Row[], solved: Solved, t: Text): string {
  const { search, answer, ...counts } = t.columns;
  const table = [
    [search, t.complexity, answer, ...Object.values(counts)],
    ["---", "---", "---", "---:", "---:", "---:"],
    ...rows.map((row) => [
      row.name,
      COMPLEXITY[row.id],
      answerOf(row, t),
      ...(row.result ? countsOf(row.result) : ["", "", ""]),
    ]),
  ];
  return `${problemText(solved)}\n\n${table.map((row) => `| ${row.join(" | ")} |`).join("\n")}\n`;
}
