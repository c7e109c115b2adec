import type { TemplateResult } from "lit";
import { anew, grouped, html, type Language, nothing, PROBLEM_URL, type Screen, type TestCase } from "#kit";
import type { Coverage, Explanation, Failure, Report, Slow, Trial } from "../../checker/index.ts";
import {
  complaintOf,
  isApproachAtFault,
  isFailure,
  isOverAllocated,
  isRightAlone,
  obstacles,
  slipOf,
  verdictOf,
} from "../../checker/index.ts";
import { renderApproach, renderOtherApproach } from "./approach.ts";
import { renderCause } from "./cause.ts";
import { text as causeText } from "./cause-text.ts";
import { sentenceOf } from "./finding.ts";
import "./copy-button.ts";
import { renderNotes } from "./notes.ts";
import {
  duration,
  type EditorLink,
  fact,
  guideLink,
  inputInSentence,
  inputText,
  lineButton,
  printed,
  withCode,
} from "./parts.ts";
import { cleanButton, slipSentence } from "./slip.ts";
import { type Text, text } from "./text.ts";
import { renderWitness } from "./witness.ts";

export type { EditorLink };

/**
 * The verdict, its input, what the run showed, and one main button. `more` stands where the cause will, and `help` is
 * for a failure that no fix was found for.
 */
export function renderReport(
  screen: Screen,
  report: Report,
  editor?: EditorLink,
  more: unknown = nothing,
  help: (guidePart?: string) => unknown = () => nothing,
): TemplateResult {
  const { language } = screen;
  const t = text[language];
  const { testCase, notes = [] } = report;
  const verdict = verdictOf(report);
  const failure = isFailure(report) ? report : undefined;
  const slip = slipOf(report);
  const { message, line } = complaintOf(report);
  const [headline, tone] = headlineOf(report, t);
  const reason = reasonOf(report, language);
  const isOurWording = isOverAllocated(report) || (report.verdict === "invalid" && report.reason !== "syntax");
  const showsLine = line && editor && line !== failure?.cause?.line;
  const buttons = editor && [cleanButton(slip, editor, language), lineButton(line, editor, language)];
  const noted = renderNotes(notes, language, editor);
  const isStuck =
    verdict === "wrong" || verdict === "slow" || verdict === "crash" || reason === t.invalid["no-solution"];
  const isWhole = !editor?.isExplaining;
  const needsOther = !!failure && isWhole && isApproachAtFault(failure);
  const approach =
    failure && (needsOther ? renderOtherApproach(screen, failure, help) : renderApproach(screen, failure, isWhole));
  return html`<section class="report stack" data-verdict=${verdict}>
    <h2 class=${tone}>${anew(headline)}</h2>
    ${reason ? html`<p>${anew(reason)}</p>` : nothing}
    ${testCase ? facts(report, testCase, t) : nothing}
    ${slip ? slipSentence(slip, language) : nothing}
    ${message && !isOurWording ? html`<pre class="message" translate="no">${message}</pre>` : nothing}
    ${showsLine && !failure?.trace ? html`<div class="row">${buttons}</div>` : nothing}
    ${report.verdict === "slow" && report.runtime ? html`<p>${slowness(report, t)}</p>` : nothing}
    ${approach ?? nothing}
    ${failure && editor ? observed(language, failure, editor, !needsOther, showsLine ? line : undefined) : nothing}
    ${failure ? nothing : noted}
    ${report.verdict === "pass" ? afterPass(screen, report, editor) : nothing}
    ${report.verdict === "undecided" ? coverage(report, t) : nothing}
    ${failure && editor ? renderCause(screen, failure, editor) : nothing}
    ${more}
    ${failure && (isWhole || "larger" in failure) ? renderWitness(screen, failure, editor) : nothing}
    ${failure ? noted : nothing}
    ${isStuck && isWhole && !needsOther && !failure?.fix ? help() : nothing}
    ${smallPrint(language, report)}
  </section>`;
}

/** The finding, and the way into the trace. */
function observed(
  language: Language,
  failure: Failure & Explanation,
  editor: EditorLink,
  isMain: boolean,
  line?: number,
): unknown {
  const t = text[language];
  const { trace, finding, waste } = failure;
  if (!trace) return failure.isUntraced ? html`<p>${t.noSteps}</p>` : nothing;
  const sentence = sentenceOf(failure, language);
  const { code = "overrun" } = finding ?? waste ?? {};
  const isOwnInput = String(trace.testCase) === String(failure.testCase);
  return html`
    ${sentence ? html`<p class="finding" data-finding=${code}>${withCode(sentence)}</p>` : nothing}
    <div class="row">
      <button class=${isMain ? "primary" : ""} ?disabled=${editor.holds !== "checked"}
        @click=${() => editor.stepThrough(failure)}>
        ${isOwnInput ? t.stepThrough : t.stepThroughSmall(inputInSentence(trace.testCase))}
      </button>
      ${lineButton(line, editor, language)}
    </div>`;
}

function afterPass(screen: Screen, { slowest, referenceMs }: Report & Coverage, editor?: EditorLink): unknown {
  const { language } = screen;
  const t = text[language];
  const times =
    slowest &&
    html`<dl class="facts">
      ${fact(t.slowest, inputText(slowest.testCase), "inputs")}${fact(t.ownTime, duration(slowest.ms))}
      ${referenceMs === undefined ? nothing : fact(t.referenceTime, duration(referenceMs))}
    </dl>`;
  const copy = editor && html`<minops-copy-code .language=${language} .editor=${editor}></minops-copy-code>`;
  const onward = html`<div class="row ways-on">
    ${copy}<a href=${PROBLEM_URL} target="_blank" rel="noreferrer">${t.submit}</a>
    ${guideLink(screen, t.further, "further")}
  </div>`;
  return html`${times || nothing}${editor ? onward : nothing}`;
}

/** All that is true but need not be read. */
function smallPrint(language: Language, report: Report): unknown {
  const t = text[language];
  const { output, runtime, notes = [], testCase } = report;
  const { cause, growth: trials } = isFailure(report) ? report : {};
  const isSyntax = report.verdict === "invalid" && report.reason === "syntax";
  const runtimeMatters = isSyntax || report.verdict === "undecided" || notes.length > 0;
  const parts = [
    report.verdict === "pass" && html`${coverage(report, t)}<p>${t.noProof}</p>`,
    cause && html`<p>${causeText[language].grounds[cause.ground]}</p>`,
    trials && testCase && growth(trials, testCase, t),
    output && printed(t.output, output),
    runtime && runtimeMatters && html`<p>${t.runtime(runtime)}</p>`,
  ].filter(Boolean);
  if (parts.length === 0) return nothing;
  return html`<details class="small-print"><summary>${t.details}</summary><div class="stack">${parts}</div></details>`;
}

function headlineOf(report: Report, t: Text): [headline: string, tone: string] {
  const verdict = verdictOf(report);
  if (isRightAlone(report)) return [`! ${t.rightAlone}`, "unsure"];
  if (report.verdict === "pass") {
    const total = Object.values(report.passed ?? {}).flat().length;
    const mayRefuse = report.notes?.some(({ reason }) => reason !== "logarithm");
    if (report.notes?.length) return [`! ${mayRefuse ? t.rightBut : t.rightHere}`, "unsure"];
    return [`✓ ${total > 0 ? t.passedAll(total) : t.verdicts.pass}`, "good"];
  }
  if (verdict === "undecided") return [`? ${t.verdicts.undecided}`, "unsure"];
  if (isOverAllocated(report)) return [`✗ ${t.tooMuchMemory}`, "bad"];
  return [`✗ ${t.verdicts[verdict]}`, "bad"];
}

function reasonOf(report: Report, language: Language): string {
  const t = text[language];
  if (report.verdict === "invalid") return report.slip ? "" : t.invalid[report.reason];
  if (report.verdict === "undecided") return obstacles[language][report.obstacle];
  if (!isFailure(report) || !report.earlier) return "";
  if (!isRightAlone(report)) return t.notAllAlone;
  return report.notes?.length ? t.judgeMayRefuse : t.judgeAccepts;
}

export function slowness(
  { testCase, count, outgrew, ms = 0 }: Slow & { testCase?: TestCase; ms?: number },
  t: Text,
): string {
  const steps = outgrew?.map(({ y, moves, elements }) => [grouped(y), grouped(Math.max(moves, elements))]);
  if (steps) return t.outgrew(steps[0], steps[1]);
  return count ? t.modelled : t[testCase ? "slowCall" : "slowLoad"]((ms / 1000).toFixed(1));
}

function coverage({ passed = {} }: Coverage, t: Text): unknown {
  const counts = Object.entries(passed).map(
    ([kind, cases]) => [t.kinds[kind as keyof Text["kinds"]], cases.length] as const,
  );
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return nothing;
  return html`<p>${t.passed(total, counts.map(([kind, count]) => `${kind} ${grouped(count)}`).join(", "))}</p>`;
}

function facts(report: Report, testCase: TestCase, t: Text): TemplateResult {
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
