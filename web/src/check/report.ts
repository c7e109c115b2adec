import type { TemplateResult } from "lit";
import { grouped, html, inputsOf, nothing, problemText, resultFigure, type Screen, type TestCase } from "#kit";
import type { Report, Trial } from "./run/types.ts";
import { type Text, text } from "./text.ts";

const inputText = (testCase: TestCase): string => problemText(inputsOf(testCase));
const duration = (ms: number): string => (ms < 1 ? "< 1 ms" : `${grouped(Math.round(ms))} ms`);

export function reportView(
  screen: Screen,
  report: Report,
  showLine: (line: number) => void = () => {},
): TemplateResult {
  const t = text[screen.language];
  const { verdict, testCase, invalid, message, line, output } = report;
  const cause = invalid && (invalid in t.invalid ? t.invalid[invalid as keyof Text["invalid"]] : t.invalid.other);
  return html`<section class="report stack" data-verdict=${verdict}>
    <h2 class=${verdict === "pass" ? "good" : "bad"}>${verdict === "pass" ? "✓" : "✗"} ${t.verdicts[verdict]}</h2>
    ${cause ? html`<p>${cause}</p>` : nothing}
    ${verdict === "pass" ? passed(report, t) : nothing}
    ${testCase ? facts(report, testCase, t) : nothing}
    ${message && (!invalid || invalid === "syntax") ? html`<pre class="message">${message}</pre>` : nothing}
    ${line ? html`<div class="row"><button @click=${() => showLine(line)}>${t.line(line)}</button></div>` : nothing}
    ${verdict === "slow" && (report.growth || !testCase) ? slowness(report, t) : nothing}
    ${testCase ? explanation(screen, report, testCase) : nothing}
    ${output ? html`<details><summary>${t.output}</summary><pre class="message output" tabindex="0">${output}</pre></details>` : nothing}
  </section>`;
}

function passed({ passed = {}, slowest, cutShort }: Report, t: Text): TemplateResult {
  const counts = Object.entries(passed) as [keyof Text["kinds"], number][];
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return html`<p>
    ${t.passed(total, counts.map(([kind, count]) => `${t.kinds[kind]} ${grouped(count)}`).join(", "))}
    ${slowest ? t.slowest(duration(slowest.ms), inputText(slowest.testCase)) : nothing}
    ${cutShort ? t.cutShort : nothing}
  </p><p class="note">${t.noProof}</p>`;
}

function facts({ verdict, earlier, gotText, ms }: Report, testCase: TestCase, t: Text): TemplateResult {
  const fact = (name: string, value: unknown, kind = ""): TemplateResult =>
    html`<div class=${kind}><dt>${name}</dt><dd>${value}</dd></div>`;
  const wasShrunk = verdict === "wrong" && ms !== undefined;
  return html`<dl class="facts">
    ${earlier ? fact(t.earlier, inputText(earlier), "inputs") : nothing}
    ${fact(earlier ? t.later : wasShrunk ? t.smallest : t.input, inputText(testCase), "inputs")}
    ${fact(t.expected, testCase[3])}
    ${gotText ? fact(t.got, html`<span class="bad">${gotText}</span>`) : nothing}
  </dl>`;
}

function slowness(report: Report, t: Text): TemplateResult {
  const { testCase, growth = [], moved = 0, mistake } = report;
  if (!testCase) return html`<p>${t.slowLoad}</p>`;
  const row = (trial: Pick<Trial, "testCase" | "verdict" | "ms">): TemplateResult =>
    html`<tr><td>${grouped(trial.testCase[1])}</td><td>${trial.verdict === "slow" ? t.overLimit : duration(trial.ms)}</td></tr>`;
  const table = html`<table class="growth">
    <caption>${t.growth}</caption>
    <thead><tr><th scope="col">y</th><th scope="col">${t.time}</th></tr></thead>
    <tbody>${growth.map(row)}${row({ testCase, verdict: "slow", ms: 0 })}</tbody>
  </table>`;
  return html`<p>${mistake?.id === "shift" ? t.moved(Math.floor(moved / 1e8) * 1e8) : t.slowCall}</p>${growth.length ? table : nothing}`;
}

function explanation(screen: Screen, { mistake, earlier, verdict }: Report, testCase: TestCase): TemplateResult {
  const t = text[screen.language];
  const inputs = inputsOf(testCase);
  const solved = screen.go.solve(inputs);
  const strategy = earlier ? "bfs-stale-table" : mistake?.strategy;
  const advice = html`<p class="callout" data-mistake=${mistake?.id ?? nothing}>
    ${mistake ? html`<b>${t.likely}:</b> ${t.mistakes[mistake.id]}` : t.leak}
    ${screen.link({ ...inputs, view: "learn", strategy, step: null }, t.watch)}
  </p>`;
  const drawing = html`<figure class="stack">
    <figcaption>${t.rightAnswer}</figcaption>
    <div class="canvas">${resultFigure(solved, screen.language, screen.drawingWidth)}</div>
  </figure>`;
  return html`${strategy ? advice : nothing}${verdict === "slow" ? nothing : drawing}`;
}
