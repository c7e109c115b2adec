// What the parts of a report share.

import type { TemplateResult } from "lit";
import type { Language, Screen, Strategy, TestCase } from "#kit";
import { EXAMPLES, grouped, guideBeside, html, inputsOf, nothing, problemText } from "#kit";
import type { Code, Explanation, Outcome } from "../../checker/index.ts";
import { text } from "./cause-text.ts";

/** A call with its trace, and what that showed. */
export type Traced = Outcome & { testCase: TestCase } & Pick<
    Explanation,
    "trace" | "finding" | "waste" | "overrun" | "fixLine"
  >;

/** What a report may ask of the editor whose code it is about. */
export interface EditorLink {
  /** The code that was checked, tidied. */
  code: Code;
  /** Where the editor's text stands to the report. It is "changed" once the report's change has been applied. */
  holds: "checked" | "changed" | "other";
  /** More of the report may come. */
  isExplaining?: boolean;
  showLine(line: number): void;
  selectAll(): void;
  apply(source: string): void;
  applyAndCheck(source: string): void;
  undo(): void;
  stepThrough(run: Traced, step?: number): void;
}

/** Text between backticks is code. A backtick in the learner's own code has been made another character. */
export const withCode = (advice: string): unknown[] =>
  advice.split("`").map((part, i) => (i % 2 ? html`<code translate="no">${part}</code>` : part));

export const LONGEST_QUOTE = 60;

/** The learner's code, for a sentence. */
export function quoted(code: string): string {
  const line = code.replace(/\s+/g, " ").replaceAll("`", "ˋ").trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}\``;
}

export const inputText = (testCase: TestCase): string => problemText(inputsOf(testCase));
/** A sentence may wrap after a comma of it, but not between a name and its number. */
export const inputInSentence = (testCase: TestCase): string => inputText(testCase).replaceAll(" = ", "\u00a0=\u00a0");
export const duration = (ms: number): string => (ms < 1 ? "< 1 ms" : `${grouped(Math.round(ms))} ms`);

export const fact = (name: string, value: unknown, kind = ""): TemplateResult =>
  html`<div class=${kind}><dt>${name}</dt><dd translate="no">${value}</dd></div>`;

export const printed = (caption: string, output: string): TemplateResult =>
  html`<figure class="stack">
    <figcaption>${caption}</figcaption><pre class="message output" translate="no" tabindex="0">${output}</pre>
  </figure>`;

export function lineButton(line: number | undefined, { holds, showLine }: EditorLink, language: Language): unknown {
  if (!line) return nothing;
  const label = text[language].line(line);
  return html`<button ?disabled=${holds === "other"} @click=${() => showLine(line)}>${label}</button>`;
}

/** `part` is the id of a heading. Inside the guide, there is a link only to a part that is further on. */
export function guideLink({ address, language, isApp }: Screen, label: string, part = ""): unknown {
  const guide = guideBeside(address({}), language);
  const isInside = location.href.startsWith(guide);
  if (!guide || (isInside && part !== "further")) return nothing;
  const href = (isInside ? "" : guide) + (part && `#${part}`);
  return html`<a href=${href} target=${isApp || isInside ? nothing : "_blank"}>${label}</a>`;
}

/** Learn draws every value of a run only up to about here. */
const WATCHABLE_Y = 40;

/** To that search in Learn: on that input if its lesson shows there, and otherwise on its own example. */
export function lessonLink(screen: Screen, testCase: TestCase | undefined, strategy: Strategy, label: string): unknown {
  const isOwn = testCase && testCase[1] <= WATCHABLE_Y && screen.go.teaches({ strategy, testCase });
  return screen.link(
    { ...inputsOf(isOwn ? testCase : EXAMPLES[strategy]), view: "learn", strategy, step: null },
    label,
  );
}
