import type { TemplateResult } from "lit";
import {
  copyBox,
  type Digits,
  element,
  grouped,
  html,
  isRefusal,
  keyed,
  nothing,
  problemText,
  property,
  type Result,
  type Strategy,
  state,
  Task,
  type Traits,
  View,
} from "#kit";
import { CATALOGUE } from "./catalogue.ts";
import { type Contest, isGood, questionText, scoreOf, type Verdict, verdictOf, verdictText } from "./contest.ts";
import { lessons } from "./lessons.ts";
import { inSlices, requestFor } from "./slices.ts";
import { type Text, text } from "./text.ts";
import type { Watched } from "./watch.ts";

interface Row {
  traits: Traits;
  name: string;
  /** Undefined until the search has ended, or where it refuses the costs. */
  result?: Result & { verdict: Verdict; score: Digits };
  refused: boolean;
}

export interface ComparisonModel {
  contest: Contest;
  /** Their rows are the stage's own results. */
  onStage: Watched[];
}

/** Every search on one input, filled in as each ends. */
@element("minops-comparison")
export class Comparison extends View {
  /** Undefined while it is folded, and until the stage is ready, so that this never holds that up. */
  @property({ attribute: false }) model?: ComparisonModel;
  @state() private outcomes: Partial<Record<Strategy, Result | "refused">> = {};
  @state() private showsAll = false;
  private strategies: Traits[] = [];
  private question = "";

  constructor() {
    super();
    new Task(this, {
      args: () => [this.question, this.model !== undefined && this.connected] as const,
      task: ([, wanted], { signal }) => (wanted && this.model ? this.runTheRest(this.model, signal) : undefined),
    });
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.strategies = this.screen.go.strategies();
    if (!this.model) return;
    const { contest, onStage } = this.model;
    const problem = `${problemText(contest.solved)}:`;
    const question = problem + contest.costs;
    // New costs change only the searches that use them.
    const same = this.strategies.filter(
      ({ weighted }) => this.question.startsWith(problem) && (!weighted || question === this.question),
    );
    this.outcomes = Object.fromEntries([
      ...same.map(({ id }) => [id, this.outcomes[id]]),
      ...onStage.map(({ traits, recording }) => [traits.id, recording]),
    ]);
    this.question = question;
  }

  private async runTheRest({ contest }: ComparisonModel, signal: AbortSignal): Promise<void> {
    for (const traits of this.strategies.filter(({ id }) => !this.outcomes[id])) {
      const request = requestFor(traits, contest.solved, contest.costs);
      const outcome = await inSlices(this.screen.go, "run", request, signal, (result) => result).catch((error) => {
        if (!isRefusal(error)) throw error;
        return "refused";
      });
      signal.throwIfAborted();
      this.outcomes = { ...this.outcomes, [traits.id]: outcome };
    }
  }

  private rowOf(traits: Traits, contest: Contest): Row {
    const recording = this.outcomes[traits.id];
    const row = { traits, name: lessons[this.screen.language][traits.id].name, refused: recording === "refused" };
    if (typeof recording !== "object") return row;
    const entrant = { traits, recording };
    return { ...row, result: { ...recording, verdict: verdictOf(entrant, contest), score: scoreOf(entrant, contest) } };
  }

  protected override render(): unknown {
    if (!this.model) return nothing;
    const { contest, onStage } = this.model;
    const { language } = this.screen;
    const t = text[language];
    const rows = this.strategies.map((traits) => this.rowOf(traits, contest));
    const busy = rows.some(({ result, refused }) => !result && !refused);
    const isOnStage = (row: Row): boolean => onStage.some(({ traits }) => traits.id === row.traits.id);
    const shown = rows.filter((row) => this.showsAll || isOnStage(row) || CATALOGUE[row.traits.id].isCommon);
    const longest = Math.max(...shown.map(({ result }) => result?.work ?? 1));
    const toggle = (): void => {
      this.showsAll = !this.showsAll;
    };
    const tableRow = (row: Row): TemplateResult => {
      const key = [answerOf(row, t), row.result && countsOf(row.result)];
      const { id } = row.traits;
      return html`<tr data-strategy=${id}>
        <th scope="row">${row.name} <small translate="no">${CATALOGUE[id].complexity}</small></th>
        ${keyed(JSON.stringify(key), cells(row, longest, t))}
      </tr>`;
    };
    const headings = Object.values(columnsOf(contest, t)).map((name) => html`<th scope="col">${name}</th>`);
    const asMarkdown = (): unknown =>
      copyBox({ language, label: t.markdown, content: markdown(rows, contest, t), rows: 5, wraps: false });
    return html`<div class="stack">
      <table class="comparison" aria-busy=${busy}>
        <caption class="note">${captionOf(contest, t)}</caption>
        <thead><tr>${headings}</tr></thead>
        <tbody>${shown.map(tableRow)}</tbody>
      </table>
      <div class="row"><button class="chip" aria-expanded=${this.showsAll}
        @click=${toggle}>${this.showsAll ? t.fewer : t.allRows(rows.length)}</button></div>
      <p class="note">${t.model}</p>
      ${busy ? nothing : html`<details class="markdown"><summary>${t.markdown}</summary>${asMarkdown()}</details>`}
    </div>`;
  }
}

const columnsOf = ({ lowest }: Contest, t: Text): Text["columns"] => ({
  ...t.columns,
  ...(lowest && { answer: t.cost }),
});

const captionOf = (contest: Contest, t: Text): string =>
  questionText(contest, t) + (contest.lowest ? `. ${t.byCost}` : "");

const answerOf = ({ result, refused }: Row, t: Text): string =>
  result
    ? `${result.finished ? `${grouped(result.score)} ` : ""}${verdictText(result.verdict, t)}`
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

function markdown(rows: Row[], contest: Contest, t: Text): string {
  const { search, answer, ...counts } = columnsOf(contest, t);
  const table = [
    [search, t.complexity, answer, ...Object.values(counts)],
    ["---", "---", "---", "---:", "---:", "---:"],
    ...rows.map((row) => [
      row.name,
      CATALOGUE[row.traits.id].complexity,
      answerOf(row, t),
      ...(row.result ? countsOf(row.result) : ["", "", ""]),
    ]),
  ];
  return `${captionOf(contest, t)}\n\n${table.map((row) => `| ${row.join(" | ")} |`).join("\n")}\n`;
}
