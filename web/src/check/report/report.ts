import type { TemplateResult } from "lit";
import { anew, grouped, html, inputsOf, nothing, problemText, type Screen, type TestCase } from "#kit";
import { failed, type Report, type Trial } from "../run/types.ts";
import { type EditorLink, renderCause } from "./cause.ts";
import { type Text, text } from "./text.ts";
import { renderWitness } from "./witness.ts";

export type { EditorLink };

const MARKS = { pass: ["✓", "good"], undecided: ["?", "unsure"] };

const inputText = (testCase: TestCase): string => problemText(inputsOf(testCase));
const duration = (ms: number): string => (ms < 1 ? "< 1 ms" : `${grouped(Math.round(ms))} ms`);

/** The verdict and its input come first. `more` stands where the cause will. */
export function renderReport(
  screen: Screen,
  report: Report,
  editor?: EditorLink,
  more: unknown = nothing,
): TemplateResult {
  const t = text[screen.language];
  const { verdict, testCase, invalid, obstacle, message, line, output, runtime } = report;
  const [mark, tone] = verdict === "pass" || verdict === "undecided" ? MARKS[verdict] : ["✗", "bad"];
  const reason = invalid ? t.invalid[invalid] : verdict === "undecided" ? t.obstacles[obstacle ?? "time"] : "";
  return html`<section class="report stack" data-verdict=${verdict}>
    <h2 class=${tone}>${anew(`${mark} ${t.verdicts[verdict]}`)}</h2>
    ${reason ? html`<p>${anew(reason)}</p>` : nothing}
    ${testCase ? facts(report, testCase, t) : nothing}
    ${message && (!invalid || invalid === "syntax") ? html`<pre class="message" translate="no">${message}</pre>` : nothing}
    ${line && editor && line !== report.cause?.line ? html`<div class="row"><button @click=${() => editor.showLine(line)}>${t.line(line)}</button></div>` : nothing}
    ${passed(report, t)}
    ${verdict === "slow" && runtime ? html`<p>${!testCase ? t.slowLoad : report.count?.habit === "shift" && report.count.elements >= 1e10 ? t.modelled : t.slowCall}</p>` : nothing}
    ${renderCause(screen, report, editor)}
    ${more}
    ${testCase && failed(report) && verdict !== "slow" ? renderWitness(screen, report, testCase) : nothing}
    ${testCase && report.growth ? growth(report.growth, testCase, t) : nothing}
    ${output ? html`<details><summary>${t.output}</summary><pre class="message output" translate="no" tabindex="0">${output}</pre></details>` : nothing}
    ${runtime ? html`<p class="note">${verdict === "pass" ? t.noProof : ""} ${t.runtime(runtime)}</p>` : verdict === "pass" ? html`<p class="note">${t.noProof}</p>` : nothing}
  </section>`;
}

function passed({ passed = {}, slowest }: Report, t: Text): unknown {
  const counts = Object.entries(passed).map(
    ([kind, cases]) => [t.kinds[kind as keyof Text["kinds"]], cases.length] as const,
  );
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return nothing;
  return html`<p>
    ${t.passed(total, counts.map(([kind, count]) => `${kind} ${grouped(count)}`).join(", "))}
    ${slowest ? t.slowest(duration(slowest.ms), inputText(slowest.testCase)) : nothing}
  </p>`;
}

function facts({ verdict, earlier, gotText, runtime }: Report, testCase: TestCase, t: Text): TemplateResult {
  const fact = (name: string, value: unknown, kind = ""): TemplateResult =>
    html`<div class=${kind}><dt>${name}</dt><dd translate="no">${value}</dd></div>`;
  const wasShrunk = verdict === "wrong" && runtime !== undefined;
  return html`<dl class="facts">
    ${earlier ? fact(t.earlier, inputText(earlier), "inputs") : nothing}
    ${fact(earlier ? t.later : wasShrunk ? t.smallest : t.input, inputText(testCase), "inputs")}
    ${fact(t.expected, testCase[3])}
    ${gotText ? fact(t.got, html`<span class="bad">${gotText}</span>`) : nothing}
  </dl>`;
}

function growth(trials: Trial[], failing: TestCase, t: Text): TemplateResult {
  const row = ([x, y]: TestCase, time: unknown): TemplateResult =>
    html`<tr><td>${grouped(x)}</td><td>${grouped(y)}</td><td>${time}</td></tr>`;
  return html`<table class="growth">
    <caption>${t.growth} (n = ${grouped(failing[2])})</caption>
    <thead><tr>${["x", "y", t.time].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${trials.map(({ testCase, ms }) => row(testCase, duration(ms)))}${row(failing, html`<span class="bad">${t.overLimit}</span>`)}</tbody>
  </table>`;
}
