import { diffArrays } from "diff";
import type { TemplateResult } from "lit";
import { EXAMPLES, html, inputsOf, type Language, type Mistake, nothing, type Screen } from "#kit";
import { CAUSES } from "../../checker/causes/index.ts";
import type { Terms } from "../../checker/languages/language.ts";
import type { Count, Explanation, Failure } from "../../checker/model.ts";
import { text } from "./cause-text.ts";

/** Learn draws every value of a run only up to about here. */
const WATCHABLE_Y = 40;

/** What a report may ask of the editor whose code it is about. */
export interface EditorLink {
  /** The code that was checked, tidied. */
  checked: string;
  /** Of its language. */
  terms: Terms;
  /** Where the editor's text stands to the report. */
  holds: "checked" | "fix" | "other";
  showLine(line: number): void;
  apply(): void;
  undo(): void;
}

export const withCode = (advice: string): unknown[] =>
  advice.split("`").map((part, i) => (i % 2 ? html`<code translate="no">${part}</code>` : part));

export const countText = (count: Count | undefined, language: Language): string =>
  count ? CAUSES[count.habit][language].counted(count) : "";

export function lineButton(line: number | undefined, { holds, showLine }: EditorLink, language: Language): unknown {
  if (!line) return nothing;
  const label = text[language].line(line);
  return html`<button ?disabled=${holds === "other"} @click=${() => showLine(line)}>${label}</button>`;
}

export function renderCause(
  screen: Screen,
  { cause, testCase, fix, fixLine }: Failure & Explanation,
  editor: EditorLink,
): unknown {
  const t = text[screen.language];
  if (!cause && !fix) return nothing;
  if (!cause)
    return html`<div class="callout cause stack">
      <h3>${t.mendable}</h3>
      <div class="row">${lineButton(fixLine, editor, screen.language)}</div>
      ${fix && renderFix(fix, editor, t)}
    </div>`;
  const { title, advice } = CAUSES[cause.id][screen.language];
  const { strategy } = cause;
  const showsOnIt = testCase[1] <= WATCHABLE_Y && cause.ground !== "calls";
  const lesson = { ...inputsOf(showsOnIt ? testCase : EXAMPLES[strategy]), view: "learn", strategy, step: null };
  return html`<div class="callout cause stack" data-mistake=${cause.id}>
    <h3>${title}</h3>
    <p>${countText(cause.count, screen.language)} ${withCode(advice(editor.terms))}</p>
    <p class="note">${t.grounds[cause.ground]}</p>
    <div class="row">
      ${lineButton(cause.line, editor, screen.language)}
      ${screen.link(lesson, t.watch)}
    </div>
    ${fix ? renderFix(fix, editor, t) : nothing}
  </div>`;
}

/** Folded, since people come to learn. */
function renderFix(fix: string, editor: EditorLink, t: (typeof text)["en"]): TemplateResult {
  let line = 0;
  const lines = diffArrays(editor.checked.split("\n"), fix.split("\n")).flatMap(({ added, removed, value }) => {
    if (added) return value.map((code) => html`<ins><span>+</span>${code}</ins>`);
    const numbered = value.map((code) => html`<del><span>${++line} −</span>${code}</del>`);
    return removed ? numbered : [];
  });
  const applied = editor.holds === "fix";
  return html`<details class="fix">
    <summary>${t.showFix}</summary>
    <div class="stack">
      <pre class="changes" translate="no">${lines}</pre>
      <div class="row">
        <button class=${applied ? "" : "primary"} ?disabled=${editor.holds === "other"}
          @click=${applied ? editor.undo : editor.apply}>${applied ? t.undo : t.apply}</button>
        <span class="note">${applied ? t.applied : t.proved}</span>
      </div>
    </div>
  </details>`;
}

export function renderConsistent({ language }: Screen, mistakes: Mistake[]): unknown {
  if (mistakes.length === 0) return nothing;
  return html`<div class="callout consistent">
    <p>${text[language].consistent}</p>
    <ul>${mistakes.map(({ id }) => html`<li data-consistent=${id}>${CAUSES[id][language].title}</li>`)}</ul>
  </div>`;
}
