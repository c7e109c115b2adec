import type { TemplateResult } from "lit";
import { bilingual, copyBox, html, type Language } from "#kit";
import { inLanguage } from "./comments.ts";
import { highlighted } from "./highlight.ts";

const copy = bilingual("Copy the code", "코드 복사");

export function renderSource(source: string, label: string, language: Language): TemplateResult {
  const content = inLanguage(source, language);
  const pieces = highlighted(content).map(
    ([text, colour]) => html`<span .style=${`color:var(--${colour})`}>${text}</span>`,
  );
  return html`<pre class="sample" translate="no" tabindex="0" role="group" aria-label=${label}>${pieces}</pre>
    ${copyBox({ language, label: copy[language], content, rows: 6, wraps: false, isFolded: true })}`;
}
