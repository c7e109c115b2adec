import type { TemplateResult } from "lit";
import {
  alert,
  copyBox,
  download,
  element,
  html,
  inputsOf,
  isRefusal,
  live,
  nothing,
  orRefusal,
  problemText,
  property,
  type Stage,
  state,
  type TestCase,
  typedText,
  View,
} from "#kit";
import { type ProgramLanguage, wrap } from "./programs/wrap.ts";
import { reportView } from "./report.ts";
import { diagnose } from "./run/diagnosis.ts";
import type { Trial } from "./run/types.ts";
import { takesFromFront } from "./source.ts";
import { type Text, text } from "./text.ts";

const NAMES = { java: "Java", python: "Python", cpp: "C++" };

type Entered = Omit<Trial, "ms">;

/** The two ways to test code that cannot run in the page. */
@element("minops-other-languages")
export class OtherLanguages extends View {
  @property({ attribute: false }) written!: ProgramLanguage | "other";
  @property({ attribute: false }) source = "";
  @state() private results: string[] = [];
  /** The row being typed in, whose half-typed text is no error yet. */
  @state() private typing = -1;
  private cases: TestCase[] = [];
  private plan: Stage[] = [];

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.cases = this.screen.go.revealing();
    this.results = this.cases.map(() => "");
    this.plan = this.screen.go.plan();
  }

  private get text(): Text {
    return text[this.screen.language];
  }

  protected override render(): TemplateResult {
    const { written: language, source } = this;
    const t = this.text;
    const entered = this.cases.map((testCase, i) => this.read(testCase, this.results[i]));
    const unreadable = entered.map((trial, i) => !trial && this.results[i].trim() !== "" && i !== this.typing);
    return html`
      <p class="callout">${language === "other" ? t.unknownLanguage : t.foreign(NAMES[language])}</p>
      <h2>${t.byHand}</h2>
      <p>${t.byHandHelp}</p>
      <table class="by-hand">
        <thead><tr>${["x", "y", "n", t.expected, t.returned].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${this.cases.map((testCase, i) => this.row(testCase, i, entered[i], unreadable[i]))}</tbody>
      </table>
      ${alert(unreadable.includes(true) && t.unreadable)}
      <div role="status">${this.finding(
        entered.filter((trial) => trial !== undefined),
        source,
      )}</div>
      <details><summary>${t.table}</summary>${copyBox({ language: this.screen.language, label: t.table, content: this.cases.map((row) => row.join("\t")).join("\n"), rows: this.cases.length })}</details>
      ${language === "other" ? nothing : this.program(language, source)}`;
  }

  private read(testCase: TestCase, result: string): Entered | undefined {
    if (/time|slow|시간|초과/i.test(result)) return { testCase, verdict: "slow" };
    if (/error|exception|crash|fault|오류|에러/i.test(result)) return { testCase, verdict: "crash" };
    const gotText = orRefusal(() => this.screen.go.readInteger({ field: "got", text: result }));
    if (isRefusal(gotText)) return undefined;
    return { testCase, verdict: Number(gotText) === testCase[3] ? "pass" : "wrong", got: Number(gotText), gotText };
  }

  private row(testCase: TestCase, i: number, trial: Entered | undefined, unreadable: boolean): TemplateResult {
    const enter = (event: Event): void => {
      this.results = this.results.map((result, at) => (at === i ? typedText(event) : result));
      this.typing = event.type === "input" ? i : -1;
    };
    const passes = trial?.verdict === "pass";
    return html`<tr>
      ${testCase.map((value) => html`<td>${value}</td>`)}
      <td>
        <input name="got" aria-label="${this.text.returned}: ${problemText(inputsOf(testCase))}" aria-invalid=${unreadable} autocomplete="off"
          .value=${live(this.results[i])} @input=${enter} @blur=${enter} /><span class=${passes ? "good" : "bad"}>${trial && (passes ? "✓" : "✗")}</span>
      </td>
    </tr>`;
  }

  private finding(trials: Entered[], source: string): unknown {
    if (trials.length === 0) return nothing;
    const [smallest] = trials.filter((trial) => trial.verdict !== "pass").sort((a, b) => a.testCase[1] - b.testCase[1]);
    if (!smallest) return html`<p class="good">${this.text.allRight}</p>`;
    return reportView(this.screen, { ...smallest, mistake: diagnose(this.screen.go, trials, takesFromFront(source)) });
  }

  private program(language: ProgramLanguage, solution: string): TemplateResult {
    const t = this.text;
    const { file, command, source } = wrap(this.plan, language, solution);
    const save = html`<button @click=${() => download(file, new Blob([source]))}>${t.download(file)}</button>`;
    return html`
      <h2>${t.program}</h2>
      <p>${t.programHelp}</p>
      <pre class="message command">${command}</pre>
      ${copyBox({ language: this.screen.language, label: file, content: source, rows: 8, moreButtons: save })}`;
  }
}
