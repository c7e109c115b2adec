// The Check button, the progress of a check, and its report.

import type { TemplateResult } from "lit";
import { alert, html, nothing, type Screen } from "#kit";
import type { Passed } from "../checker/model.ts";
import { type Check, lackedRuntime } from "./checking.ts";
import { type EditorLink, renderReport } from "./report/report.ts";
import { text as reportText } from "./report/text.ts";
import { text } from "./text.ts";

interface Model {
  check?: Check;
  editor: EditorLink;
  /** To download first, or 0. */
  megabytes: number;
  run(): void;
  goOn(passed: Passed): void;
  stop(): void;
}

export function renderInPage(screen: Screen, { check, editor, megabytes, run, goOn, stop }: Model): TemplateResult {
  const t = text[screen.language];
  const { progress, report, ended } = check ?? {};
  const bar =
    progress &&
    html`<label class="progress note">
      ${t.phases[progress.phase]}<progress value=${progress.share ?? nothing}></progress>
    </label>`;
  const size = megabytes ? html` <small>(${t.size(megabytes)})</small>` : nothing;
  const label = html`${lackedRuntime(report) ? t.retry : t.run}${size}`;
  const mayGoOn = report?.verdict === "undecided" && report.obstacle === "time" && editor.holds === "checked";
  const more = mayGoOn
    ? html`<div class="row">
        <button class="primary" @click=${() => goOn(report.passed ?? {})}>${reportText[screen.language].goOn}</button>
      </div>`
    : nothing;
  return html`
    <div class="row runner">
      <button class="primary" @click=${progress ? stop : run}>${progress ? t.stop : label}</button>
      ${bar ?? html`<span class="note">${t.sandbox}</span>`}
    </div>
    ${alert(ended === "blocked" && t.blocked)}
    <div class="stack" role="status" aria-busy=${progress !== undefined && !report}>
      ${ended === "stopped" ? html`<p>${t.stopped}</p>` : nothing}
      ${report && editor.holds === "other" ? html`<p class="callout">${t.outdated}</p>` : nothing}
      ${report ? renderReport(screen, report, editor, more) : nothing}
    </div>`;
}
