import type { TemplateResult } from "lit";
import { EXAMPLES, html, inputsOf, type Language, type Mistake, nothing, type Screen } from "#kit";
import type { Report } from "../run/types.ts";
import { changedLines } from "../syntax/edits.ts";
import { causes, NAMES, text } from "./causes.ts";

/** Learn draws every value of a run only up to about here. */
const WATCHABLE_Y = 40;

/** What a report may ask of the editor whose code it is about. */
export interface EditorLink {
  /** The code that was checked, tidied. */
  checked: string;
  /** Where the editor's text stands to the report. */
  holds: "checked" | "fix" | "other";
  showLine(line: number): void;
  apply(): void;
  undo(): void;
}

const withCode = (advice: string): unknown[] =>
  advice.split("`").map((part, i) => (i % 2 ? html`<code translate="no">${part}</code>` : part));

/** What was counted, if that is what named the cause. */
export function countText({ cause, count }: Report, language: Language): string {
  return count?.habit && count.line && count.habit === cause?.id
    ? text[language].counts[count.habit](count.line, count)
    : "";
}

export function renderCause(screen: Screen, report: Report, editor: EditorLink | undefined): unknown {
  const { cause, testCase, fix } = report;
  if (!cause || !testCase) return nothing;
  const t = text[screen.language];
  const [title, advice] = causes[screen.language][cause.id];
  const { line, strategy } = cause;
  const showsOnIt = testCase[1] <= WATCHABLE_Y && cause.ground !== "calls";
  const lesson = { ...inputsOf(showsOnIt ? testCase : EXAMPLES[strategy]), view: "learn", strategy, step: null };
  return html`<div class="callout cause stack" data-mistake=${cause.id}>
    <h3>${title}</h3>
    <p>${countText(report, screen.language)} ${withCode(advice(NAMES[report.language]))}</p>
    <p class="note">${t.grounds[cause.ground]}</p>
    <div class="row">
      ${line && editor ? html`<button ?disabled=${editor.holds === "other"} @click=${() => editor.showLine(line)}>${t.line(line)}</button>` : nothing}
      ${screen.link(lesson, t.watch)}
    </div>
    ${fix && editor ? renderFix(fix, editor, t) : nothing}
  </div>`;
}

/** Folded, since people come to learn. */
function renderFix(fix: string, editor: EditorLink, t: (typeof text)["en"]): TemplateResult {
  const lines = changedLines(editor.checked, fix).flatMap(({ line, removed, added }) => [
    ...removed.map((code, i) => html`<del><span>${line + i} −</span>${code}</del>`),
    ...added.map((code) => html`<ins><span>+</span>${code}</ins>`),
  ]);
  const applied = editor.holds === "fix";
  return html`<details class="fix">
    <summary>${t.showFix}</summary>
    <div class="stack">
      <pre class="changes" translate="no">${lines}</pre>
      <div class="row">
        <button class=${applied ? "" : "primary"} ?disabled=${editor.holds === "other"} @click=${applied ? editor.undo : editor.apply}>${applied ? t.undo : t.apply}</button>
        <span class="note">${applied ? t.applied : t.proved}</span>
      </div>
    </div>
  </details>`;
}

export function renderConsistent({ language }: Screen, mistakes: Mistake[]): unknown {
  if (mistakes.length === 0) return nothing;
  return html`<div class="callout consistent">
    <p>${text[language].consistent}</p>
    <ul>${mistakes.map(({ id }) => html`<li data-consistent=${id}>${causes[language][id][0]}</li>`)}</ul>
  </div>`;
}
