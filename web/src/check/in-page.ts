// The Check button, the progress of a check, and its report.

import type { TemplateResult } from "lit";
import { alert, html, nothing, onFirstClick, type Screen } from "#kit";
import type { Passed, Report } from "../checker/index.ts";
import { isBlemish, isFailure, SandboxBlocked } from "../checker/index.ts";
import { renderEmptyGap, renderUnwritten, renderWaysOn } from "./beginning.ts";
import { type Check, lackedRuntime } from "./checking.ts";
import type { Download } from "./readiness.ts";
import { type EditorLink, renderReport } from "./report/report.ts";
import { renderSolution } from "./report/solution.ts";
import { text as reportText } from "./report/text.ts";
import { text } from "./text.ts";

/** Why a heavy runtime may be too much for this device: it has ended the tab before, or this is a phone. */
export type Risk = "ended" | "phone";

interface Model {
  check?: Check;
  editor: EditorLink;
  download?: Download;
  /** The run before this page's was in this language, and was ended with its tab. */
  endedTab: boolean;
  risk?: Risk;
  run(): void;
  goOn(passed: Passed): void;
  stop(): void;
  openSkeleton?(): void;
}

export function errorText(error: Error, t: (typeof text)["en"]): string {
  if (!(error instanceof SandboxBlocked)) return `${t.ourFault} (${error})`;
  const { forbidden, message } = error.seen;
  return `${t.blocked} ${forbidden ? t.forbidden[forbidden] : message ? `(${message})` : t.silent}`;
}

export function renderInPage(screen: Screen, model: Model): TemplateResult {
  const { check, editor, download, endedTab, risk, run, stop } = model;
  const t = text[screen.language];
  const { progress, report, stopped, error } = check ?? {};
  const bar =
    progress &&
    html`<label class="progress note">
      ${t.phases[progress.phase]}<progress value=${progress.share ?? nothing}></progress>
    </label>`;
  const size = download ? html` <small>(${t.size(download.megabytes)})</small>` : nothing;
  const isRisky = risk === "ended" && !check;
  const label = html`${isRisky || lackedRuntime(report) ? t.retry : t.run}${size}`;
  const warning = risk ? t.risks[risk](editor.code.language.name, download?.megabytes) : endedTab && t.endedTab;
  // Under a report on this code, the main button is the report's.
  const isMain = !report || editor.holds !== "checked" || (report.verdict === "invalid" && !isBlemish(report.slip));
  return html`
    ${warning && !check ? html`<p class="callout caution">${warning}</p>` : nothing}
    <div class="row runner">
      <button class=${isMain && !isRisky ? "primary" : ""} @click=${onFirstClick(progress ? stop : run)}>
        ${progress ? t.stop : label}
      </button>
      ${bar ?? (report || warning || screen.isCompact ? nothing : html`<span class="note">${t.sandbox}</span>`)}
    </div>
    ${download?.lacksRoom && !progress ? html`<p class="callout caution">${t.tooLargeToKeep}</p>` : nothing}
    ${alert(error && errorText(error, t))}
    <div class="stack" role="status" aria-busy=${progress !== undefined && !report}>
      ${stopped ? html`<p>${t.stopped}</p>` : nothing}
      ${report && editor.holds === "other" ? html`<p class="callout">${t.outdated}</p>` : nothing}
      ${report ? reportOn(screen, model, report) : nothing}
    </div>`;
}

function reportOn(screen: Screen, { check, editor, goOn, openSkeleton }: Model, report: Report): unknown {
  const { language } = screen;
  const { unfinished, progress } = check as Check;
  const link = { ...editor, isExplaining: !!progress };
  // A syntax error is still worth its own report.
  if (unfinished === "unwritten" && (report.verdict === "wrong" || !editor.code.source.trim()))
    return renderUnwritten(screen, report.verdict, openSkeleton);
  if (typeof unfinished === "object" && isFailure(report))
    return renderReport(screen, report, link, renderEmptyGap(language, unfinished));
  const mayGoOn = report.verdict === "undecided" && report.obstacle === "time" && editor.holds === "checked";
  const more = mayGoOn
    ? html`<div class="row">
        <button class="primary" @click=${() => goOn(report.passed ?? {})}>${reportText[language].goOn}</button>
      </div>`
    : nothing;
  const help = (guidePart = ""): unknown => {
    const solution = renderSolution(screen, editor.code, isFailure(report) ? report : {});
    const waysOn = renderWaysOn(screen, openSkeleton, guidePart && "primary", guidePart);
    return screen.hides("fix") ? nothing : [waysOn, solution];
  };
  return renderReport(screen, report, link, more, help);
}
