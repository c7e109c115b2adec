import type { TemplateResult } from "lit";
import {
  alert,
  copyBox,
  element,
  html,
  inputsOf,
  live,
  nothing,
  problemText,
  property,
  state,
  type TestCase,
  typedText,
  View,
} from "#kit";
import type { Outcome } from "../../checker/index.ts";
import { observationOf, readTyped } from "../../checker/index.ts";
import { renderConsistent } from "../report/cause.ts";
import { renderReport } from "../report/report.ts";
import { text } from "./text.ts";

type Entered = Outcome & { testCase: TestCase };

/** For code that the page gives no verdict on: a few cases, and their results typed in. */
@element("minops-by-hand")
export class ByHand extends View {
  @property({ attribute: false }) source = "";
  /** While it is not, it shows nothing, and keeps what was entered. */
  @property({ attribute: false }) isNeeded = false;
  /** By the code that they belong to, so that undoing an edit brings them back. */
  @state() private entered = new Map<string, string[]>();
  /** The row being typed in, whose half-typed text is no error yet. */
  @state() private typing = -1;
  private cases: TestCase[] = [];

  private get results(): string[] {
    return this.entered.get(this.source) ?? this.cases.map(() => "");
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.cases = this.screen.go.revealing();
  }

  protected override render(): unknown {
    if (!this.isNeeded) return nothing;
    const { language } = this.screen;
    const t = text[language];
    const { cases, results } = this;
    const trials = cases.map((testCase, i) => {
      const outcome = readTyped(this.screen.go, testCase, results[i].trim());
      return outcome && { ...outcome, testCase };
    });
    const headings = ["x", "y", "n", t.expected, t.returned].map((name) => html`<th scope="col">${name}</th>`);
    const content = cases.map((row) => row.join("\t")).join("\n");
    const unreadable = trials.map((trial, i) => !trial && results[i].trim() !== "" && i !== this.typing);
    return html`
      <p>${t.byHand}</p>
      <table class="by-hand">
        <thead><tr>${headings}</tr></thead>
        <tbody>${cases.map((testCase, i) => this.row(testCase, i, trials[i], unreadable[i]))}</tbody>
      </table>
      ${alert(unreadable.includes(true) && t.unreadable)}
      <div class="stack" role="status">${this.finding(trials.filter((trial) => trial !== undefined))}</div>
      <details>
        <summary>${t.table}</summary>
        ${copyBox({ language, label: t.table, content, rows: cases.length, wraps: false })}
      </details>`;
  }

  private row(testCase: TestCase, i: number, trial: Entered | undefined, unreadable: boolean): TemplateResult {
    const enter = (event: Event): void => {
      const results = this.results.map((result, at) => (at === i ? typedText(event) : result));
      this.entered = new Map(this.entered).set(this.source, results);
      this.typing = i;
    };
    const leave = (): void => {
      this.typing = -1;
    };
    const passes = trial?.verdict === "pass";
    return html`<tr>
      ${testCase.map((value) => html`<td>${value}</td>`)}
      <td>
        <input name="got" aria-label="${text[this.screen.language].returned}: ${problemText(inputsOf(testCase))}"
          aria-invalid=${unreadable} autocomplete="off" .value=${live(this.results[i])} @input=${enter} @blur=${leave}
        /><span class=${passes ? "good" : "bad"}>${trial && (passes ? "✓" : "✗")}</span>
      </td>
    </tr>`;
  }

  private finding(trials: Entered[]): unknown {
    if (trials.length === 0) return nothing;
    const [smallest] = trials.filter((trial) => trial.verdict !== "pass").sort((a, b) => a.testCase[1] - b.testCase[1]);
    if (!smallest) return html`<p class="good">${text[this.screen.language].allRight}</p>`;
    const consistent = this.screen.go.consistent({ observations: trials.map(observationOf) });
    return renderReport(
      this.screen,
      { ...smallest, complete: false },
      undefined,
      renderConsistent(this.screen, consistent),
    );
  }
}
