import type { TemplateResult } from "lit";
import {
  alert,
  copyBox,
  download,
  element,
  html,
  inputsOf,
  live,
  nothing,
  problemText,
  property,
  typedText,
  View,
} from "#kit";
import type { Route } from "../../checker/languages/language.ts";
import { type Call, routeCalls, testProgram } from "../../checker/route/program.ts";
import type { Reading } from "../../checker/route/reading.ts";
import { type EditorLink, renderReport } from "../report/report.ts";
import "./by-hand.ts";
import { text } from "./text.ts";

export interface RouteModel {
  route: Route;
  source: string;
  output: string;
  reading?: Reading;
  /** For the code that the output is about. */
  editor: EditorLink;
  /** What is plainly wrong with the code on show. */
  warning?: unknown;
  pasted(output: string): void;
}

/** The judge's route: a test program to paste there, and its output to paste back. */
@element("minops-route")
export class RouteView extends View {
  @property({ attribute: false }) model!: RouteModel;
  private calls?: Call[];
  private program = { from: "", content: "" };

  protected override willUpdate(): void {
    const { go, language } = this.screen;
    const { route, source } = this.model;
    const from = language + route.file + source;
    this.calls ??= routeCalls(go);
    if (from !== this.program.from) this.program = { from, content: testProgram(route, this.calls, source, language) };
  }

  protected override render(): TemplateResult {
    const { language } = this.screen;
    const t = text[language];
    const { file, command } = this.model.route;
    const { content } = this.program;
    const save = (): void => download(file, new Blob([content]));
    const isOld = this.model.reading && this.model.editor.holds !== "checked";
    const byHand = html`<minops-by-hand .screen=${this.screen} .source=${this.model.source}></minops-by-hand>`;
    return html`<div class="stack route">
      ${this.model.warning ?? nothing}
      <ol class="steps">
        <li><div class="stack">
          <p>${t.copy}</p>${copyBox({ language, label: t.program, content, rows: 3, wraps: false })}
        </div></li>
        <li><div class="stack">
          <p>${t.pasteBack}</p>
          <textarea name="output" aria-label=${t.output} rows="3" spellcheck="false" placeholder="minops/2/…"
            .value=${live(this.model.output)}
            @input=${(event: Event) => this.model.pasted(typedText(event))}></textarea>
        </div></li>
      </ol>
      <p class=${this.model.reading ? "callout" : "note"}>${t.restore}</p>
      <div class="stack" role="status">
        ${isOld ? html`<p class="callout">${t.outdated}</p>` : nothing}${this.result()}
      </div>
      ${this.model.reading?.kind === "ended" ? byHand : nothing}
      <details>
        <summary>${t.ownMachine}</summary>
        <div class="stack">
          <pre class="message command" translate="no">${command(/^Win/.test(navigator.platform))}</pre>
          <div class="row"><button @click=${save}>${t.download(file)}</button></div>
        </div>
      </details>
    </div>`;
  }

  private result(): unknown {
    const { reading, editor } = this.model;
    const t = text[this.screen.language];
    if (!reading) return nothing;
    if (reading.kind === "report") return renderReport(this.screen, reading.report, editor);
    if (reading.kind === "compile-error" && reading.report) return renderReport(this.screen, reading.report, editor);
    if (reading.kind === "ended") {
      const why = html`<p>${reading.report.verdict === "slow" ? t.timedOut : t.endedEarly}</p>`;
      return renderReport(this.screen, reading.report, editor, why);
    }
    const stopped = reading.kind === "cut" && reading.testCase && t.stoppedAt(problemText(inputsOf(reading.testCase)));
    return html`${alert(t.readings[reading.kind])}${stopped ? html`<p>${stopped}</p>` : nothing}`;
  }
}
