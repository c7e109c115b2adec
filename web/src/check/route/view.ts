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
import { type EditorLink, renderReport } from "../report/report.ts";
import { type RouteLanguage, routeCases, type TestProgram, wrap } from "./program.ts";
import type { Reading } from "./reading.ts";
import { text } from "./text.ts";

export interface RouteModel {
  written: RouteLanguage;
  source: string;
  output: string;
  reading?: Reading;
  editor: EditorLink;
  pasted(output: string): void;
}

/** The judge's route: a test program to paste there, and its output to paste back. */
@element("minops-route")
export class Route extends View {
  @property({ attribute: false }) model!: RouteModel;
  private cases!: ReturnType<typeof routeCases>;
  private program!: TestProgram;
  private wrapped = "";

  protected override willUpdate(): void {
    const { go, language } = this.screen;
    const { written, source } = this.model;
    if (this.wrapped === language + written + source) return;
    this.wrapped = language + written + source;
    this.cases ??= routeCases(go);
    this.program = wrap(this.cases, written, source, language);
  }

  protected override render(): TemplateResult {
    const { language } = this.screen;
    const t = text[language];
    const { file, command, source } = this.program;
    return html`<div class="stack route">
      <ol class="steps">
        <li><div class="stack"><p>${t.copy}</p>${copyBox({ language, label: t.program, content: source, rows: 3, wraps: false })}</div></li>
        <li><div class="stack">
          <p>${t.pasteBack}</p>
          <textarea name="output" aria-label=${t.output} rows="3" spellcheck="false" placeholder="minops/1/…" .value=${live(this.model.output)}
            @input=${(event: Event) => this.model.pasted(typedText(event))}></textarea>
        </div></li>
      </ol>
      <p class=${this.model.reading ? "callout" : "note"}>${t.restore}</p>
      <div class="stack" role="status">${this.result()}</div>
      <details>
        <summary>${t.ownMachine}</summary>
        <div class="stack">
          <pre class="message command" translate="no">${command}</pre>
          <div class="row"><button @click=${() => download(file, new Blob([source]))}>${t.download(file)}</button></div>
        </div>
      </details>
    </div>`;
  }

  private result(): unknown {
    const { reading, editor } = this.model;
    const t = text[this.screen.language];
    if (!reading) return nothing;
    if (reading.kind === "report") return renderReport(this.screen, reading.report, editor);
    const stopped = reading.kind === "cut" && reading.testCase;
    return html`${alert(t.readings[reading.kind])}${stopped ? html`<p>${t.stoppedAt(problemText(inputsOf(stopped)))}</p>` : nothing}`;
  }
}
