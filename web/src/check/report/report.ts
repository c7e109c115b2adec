import type { TemplateResult } from "lit";
import { anew, grouped, html, inputsOf, type Language, nothing, problemText, type Screen, type TestCase } from "#kit";
import {
  type Coverage,
  complaintOf,
  isFailure,
  isRightAlone,
  type Report,
  type Trial,
  verdictOf,
} from "../../checker/model.ts";
import { obstacles } from "../../checker/obstacles.ts";
import { type EditorLink, lineButton, renderCause } from "./cause.ts";
import { renderNotes } from "./notes.ts";
import { type Text, text } from "./text.ts";
import { renderWitness } from "./witness.ts";

export type { EditorLink };

const inputText = (testCase: TestCase): string => problemText(inputsOf(testCase));
/** Keeps each name on one line with its value. */
const unbroken = (inputs: string): string => inputs.replaceAll(" = ", "\u00a0=\u00a0");
const duration = (ms: number): string => (ms < 1 ? "< 1 ms" : `${grouped(Math.round(ms))} ms`);

/** The verdict and its input come first. `more` stands where the cause will. */
export function renderReport(
  screen: Screen,
  report: Report,
  editor?: EditorLink,
  more: unknown = nothing,
): TemplateResult {
  const t = text[screen.language];
  const { testCase, output, runtime, notes = [] } = report;
  const verdict = verdictOf(report);
  const failure = isFailure(report) ? report : undefined;
  const { message, line } = complaintOf(report);
  const [headline, tone] = headlineOf(report, t);
  const reason = reasonOf(report, screen.language);
  const quotesMessage = message && (report.verdict !== "invalid" || report.reason === "syntax");
  const showsLine = line && editor && line !== failure?.cause?.line;
  const printed = html`<pre class="message output" translate="no" tabindex="0">${output}</pre>`;
  const noted = renderNotes(notes, screen.language, editor);
  const note = [verdict === "pass" && t.noProof, runtime && t.runtime(runtime)].filter(Boolean).join(" ");
  return html`<section class="report stack" data-verdict=${verdict}>
    <h2 class=${tone}>${anew(headline)}</h2>
    ${reason ? html`<p>${anew(reason)}</p>` : nothing}
    ${testCase ? facts(report, testCase, t) : nothing}
    ${quotesMessage ? html`<pre class="message" translate="no">${message}</pre>` : nothing}
    ${showsLine ? html`<div class="row">${lineButton(line, editor, screen.language)}</div>` : nothing}
    ${failure ? nothing : noted}
    ${report.verdict === "pass" || report.verdict === "undecided" ? passed(report, t) : nothing}
    ${report.verdict === "slow" && runtime ? html`<p>${slowness(report, t)}</p>` : nothing}
    ${failure && editor ? renderCause(screen, failure, editor) : nothing}
    ${more}
    ${failure && verdict !== "slow" && !failure.earlier ? renderWitness(screen, failure) : nothing}
    ${failure ? noted : nothing}
    ${failure?.growth ? growth(failure.growth, failure.testCase, t) : nothing}
    ${output ? html`<details><summary>${t.output}</summary>${printed}</details>` : nothing}
    ${note ? html`<p class="note">${note}</p>` : nothing}
  </section>`;
}

function headlineOf(report: Report, t: Text): [headline: string, tone: string] {
  const verdict = verdictOf(report);
  if (isRightAlone(report)) return [`! ${t.rightAlone}`, "unsure"];
  if (verdict === "pass")
    return report.notes?.length ? [`! ${t.rightBut}`, "unsure"] : [`✓ ${t.verdicts.pass}`, "good"];
  if (verdict === "undecided") return [`? ${t.verdicts.undecided}`, "unsure"];
  const isJudgesWord = verdict === "slow" && !report.testCase && !report.runtime;
  return [`✗ ${isJudgesWord ? t.judgeTimedOut : t.verdicts[verdict]}`, "bad"];
}

function reasonOf(report: Report, language: Language): string {
  const t = text[language];
  if (report.verdict === "invalid") return t.invalid[report.reason];
  if (report.verdict === "undecided") return obstacles[language][report.obstacle];
  if (!isFailure(report) || !report.earlier) return "";
  if (!isRightAlone(report)) return t.notAllAlone;
  return report.notes?.length ? t.judgeMayRefuse : t.judgeAccepts;
}

const slowness = ({ testCase, count }: Report & { verdict: "slow" }, t: Text): string =>
  !testCase ? t.slowLoad : count ? t.modelled : t.slowCall;

function passed({ passed = {}, slowest }: Coverage, t: Text): unknown {
  const counts = Object.entries(passed).map(
    ([kind, cases]) => [t.kinds[kind as keyof Text["kinds"]], cases.length] as const,
  );
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return nothing;
  return html`<p>
    ${t.passed(total, counts.map(([kind, count]) => `${kind} ${grouped(count)}`).join(", "))}
    ${slowest ? t.slowest(duration(slowest.ms), unbroken(inputText(slowest.testCase))) : nothing}
  </p>`;
}

function facts(report: Report, testCase: TestCase, t: Text): TemplateResult {
  const fact = (name: string, value: unknown, kind = ""): TemplateResult =>
    html`<div class=${kind}><dt>${name}</dt><dd translate="no">${value}</dd></div>`;
  const earlier = isFailure(report) && report.earlier;
  const wasShrunk = report.verdict === "wrong" && report.runtime !== undefined;
  return html`<dl class="facts">
    ${earlier ? fact(t.earlier, inputText(earlier), "inputs") : nothing}
    ${fact(earlier ? t.later : wasShrunk ? t.smallest : t.input, inputText(testCase), "inputs")}
    ${fact(t.expected, testCase[3])}
    ${report.verdict === "wrong" ? fact(t.got, html`<span class="bad">${report.gotText}</span>`) : nothing}
  </dl>`;
}

function growth(trials: Trial[], failing: TestCase, t: Text): TemplateResult {
  const row = ([x, y]: TestCase, time: unknown): TemplateResult =>
    html`<tr><td>${grouped(x)}</td><td>${grouped(y)}</td><td>${time}</td></tr>`;
  return html`<table class="growth">
    <caption>${t.growth} (n = ${grouped(failing[2])})</caption>
    <thead><tr>${["x", "y", t.time].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>
      ${trials.map(({ testCase, ms }) => row(testCase, duration(ms)))}
      ${row(failing, html`<span class="bad">${t.overLimit}</span>`)}
    </tbody>
  </table>`;
}
