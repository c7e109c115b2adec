// Runs the code on an input of the learner's own.

import type { PropertyValues, TemplateResult } from "lit";
import {
  alert,
  bilingual,
  chip,
  describeRefusal,
  element,
  FIELDS,
  grouped,
  html,
  type Inputs,
  inputsOf,
  isRefusal,
  live,
  nothing,
  onFirstClick,
  orRefusal,
  property,
  state,
  type TestCase,
  typedText,
  View,
} from "#kit";
import type { LanguageId, Result, Standby } from "../checker/index.ts";
import { LARGEST_INPUT, obstacles, releaseRuntime, runInput, slipOf } from "../checker/index.ts";
import { markRunning } from "./ended-tab.ts";
import { errorText } from "./in-page.ts";
import type { Download } from "./readiness.ts";
import { text as causeText } from "./report/cause-text.ts";
import { sentenceOf } from "./report/finding.ts";
import { duration, fact, printed, type Traced, withCode } from "./report/parts.ts";
import { slowness } from "./report/report.ts";
import { slipSentence } from "./report/slip.ts";
import { text as reportText } from "./report/text.ts";
import { text as checkText } from "./text.ts";

const EXAMPLES = [
  [10, 40, 5],
  [10, 40, 30],
  [2, 5, 4],
];

const text = bilingual(
  {
    title: "Run my input",
    run: "Run",
    stopped: "It was stopped before it had a result.",
    example: (number: number) => `Example ${number}`,
    tooLarge: `It must be ${grouped(LARGEST_INPUT)} at most, as on the judge.`,
  },
  {
    title: "내 입력으로 실행하기",
    run: "실행",
    stopped: "결과가 나오기 전에 실행을 멈췄어요.",
    example: (number) => `예제 ${number}`,
    tooLarge: `채점할 때처럼 ${grouped(LARGEST_INPUT)}까지만 넣을 수 있어요.`,
  },
);

export interface OwnInputModel {
  source: string;
  language: LanguageId;
  download?: Download;
  /** Ends any check. It gives the editor's text once that is tidied, and hands over a runtime that has been started. */
  began(): { source: string; standby?: Standby };
  ended(): void;
  stepThrough(run: Traced): void;
}

interface Attempt {
  source: string;
  language: LanguageId;
  testCase: TestCase;
  stopper: AbortController;
  result?: Result;
  error?: Error;
  wasStopped?: boolean;
}

@element("minops-own-input")
export class OwnInput extends View {
  @property({ attribute: false }) model!: OwnInputModel;
  @state() private inputs: Inputs = inputsOf(EXAMPLES[0]);
  @state() private attempt?: Attempt;
  /** The fields are judged once the learner has tried to run them. */
  @state() private isJudged = false;

  private get isRunning(): boolean {
    return this.attempt?.stopper.signal.aborted === false;
  }

  stop(): void {
    this.attempt?.stopper.abort();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
    releaseRuntime();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { attempt, model } = this;
    if (!changed.has("model") || (attempt?.source === model.source && attempt.language === model.language)) return;
    this.stop();
    this.attempt = undefined;
  }

  protected override render(): TemplateResult {
    const { language } = this.screen;
    const [t, common] = [text[language], checkText[language]];
    const { download } = this.model;
    const complaints = FIELDS.map((name) => (this.isJudged ? this.complaintAbout(name) : ""));
    const first = complaints.findIndex(Boolean);
    const fields = FIELDS.map(
      (name, i) => html`<label>${name}
        <input name="own-${name}" inputmode="numeric" autocomplete="off" aria-invalid=${!!complaints[i]}
          .value=${live(this.inputs[name])} @input=${(event: InputEvent) => this.typed(name, event)} />
      </label>`,
    );
    const size = download ? ` (${common.size(download.megabytes)})` : "";
    const label = this.isRunning ? common.stop : t.run + size;
    const submit = (event: Event): void => {
      event.preventDefault();
      if (this.isRunning) this.stop();
      else void this.run(this.inputs);
    };
    return html`<details class="own-input">
      <summary>${t.title}</summary>
      <div class="stack">
        <div class="row">${EXAMPLES.map((row, i) => chip(t.example(i + 1), () => this.run(inputsOf(row))))}</div>
        <form @submit=${submit}>${fields}<button @click=${onFirstClick(() => {})}>${label}</button></form>
        ${alert(first >= 0 && `${FIELDS[first]}: ${complaints[first]}`)}
        ${alert(this.attempt?.error && errorText(this.attempt.error, common))}
        <div class="stack" role="status" aria-busy=${this.isRunning}>
          ${this.attempt ? this.outcome(this.attempt) : nothing}
        </div>
      </div>
    </details>`;
  }

  private outcome({ result, testCase, wasStopped }: Attempt): unknown {
    const { language } = this.screen;
    const t = reportText[language];
    if (!result && this.isRunning) return html`<progress aria-label=${text[language].run}></progress>`;
    if (!result) return wasStopped ? html`<p>${text[language].stopped}</p>` : nothing;
    const { verdict } = result;
    const got = verdict === "wrong" ? result.gotText : verdict === "pass" ? `✓ ${testCase[3]}` : t.verdicts[verdict];
    const called = "testCase" in result ? result : undefined;
    const { message, line } = verdict === "crash" || verdict === "invalid" || verdict === "undecided" ? result : {};
    const isOurs = verdict === "invalid" && result.reason !== "syntax";
    const why = verdict === "undecided" ? obstacles[language][result.obstacle] : isOurs ? t.invalid[result.reason] : "";
    const place = line ? `${causeText[language].line(line)}: ` : "";
    const tone = verdict === "pass" ? "good" : verdict === "undecided" ? "unsure" : "bad";
    const step = called?.trace && ((): void => this.model.stepThrough(called));
    const slip = slipOf(result);
    const sentence = called && sentenceOf(called, language);
    return html`
      <dl class="facts">
        ${fact(t.expected, testCase[3])}
        ${fact(t.got, html`<span class=${tone}>${got}</span>`)}
        ${called && verdict !== "slow" ? fact(t.time, duration(called.ms)) : nothing}
      </dl>
      ${slip ? slipSentence(slip, language) : why ? html`<p>${why}</p>` : nothing}
      ${verdict === "slow" ? html`<p>${slowness(result, t)}</p>` : nothing}
      ${message && !isOurs ? html`<pre class="message" translate="no">${place}${message}</pre>` : nothing}
      ${sentence ? html`<p class="finding">${withCode(sentence)}</p>` : nothing}
      ${called?.output ? printed(t.output, called.output) : nothing}
      ${step ? html`<div class="row"><button @click=${step}>${t.stepThrough}</button></div>` : nothing}
      ${called && !step && !this.isRunning && !wasStopped ? html`<p>${t.noSteps}</p>` : nothing}`;
  }

  /** A row that is pasted into one field fills all three. */
  private typed(name: keyof Inputs, event: InputEvent): void {
    const typed = typedText(event);
    const row = event.inputType === "insertText" ? undefined : orRefusal(() => this.screen.go.readRow({ text: typed }));
    const isPasted = row && !isRefusal(row) && !event.inputType?.startsWith("delete");
    this.inputs = isPasted ? inputsOf(row.cells) : { ...this.inputs, [name]: typed };
  }

  private complaintAbout(field: keyof Inputs): string {
    const { go, language } = this.screen;
    const number = orRefusal(() => go.readNumber({ field, text: this.inputs[field] }));
    if (isRefusal(number)) return describeRefusal(number, language);
    return Number(number) > LARGEST_INPUT ? text[language].tooLarge : "";
  }

  private async run(inputs: Inputs): Promise<void> {
    [this.inputs, this.isJudged] = [inputs, true];
    this.stop();
    this.attempt = undefined;
    if (FIELDS.some((name) => this.complaintAbout(name))) return;
    const { go, runtimesUrl, isApp } = this.screen;
    const { language, began, ended } = this.model;
    const { source, standby } = began();
    const { x, y, n, ops } = go.minOps(inputs);
    const attempt: Attempt = {
      source,
      language,
      testCase: [x, y, n, ops].map(Number) as TestCase,
      stopper: new AbortController(),
    };
    const { signal: stop } = attempt.stopper;
    const show = (result: Result): void => {
      attempt.result = result;
      this.requestUpdate();
    };
    if (isApp) markRunning({ language }, stop);
    this.attempt = attempt;
    try {
      const runtimes = { folder: runtimesUrl, keep: isApp };
      show(await runInput(go, { source, language, runtimes, testCase: attempt.testCase, standby, stop }, show));
    } catch (error) {
      if (stop.aborted) attempt.wasStopped = true;
      else attempt.error = error as Error;
    }
    attempt.stopper.abort();
    if (!this.isRunning) ended();
    this.requestUpdate();
  }
}
