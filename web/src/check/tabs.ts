import type { TemplateResult } from "lit";
import { alert, chip, html, type Language, live, nothing, typedText } from "#kit";
import { LANGUAGE_IDS, LANGUAGES, type SourceLanguage } from "../checker/languages/index.ts";
import { SAMPLES } from "../checker/languages/language.ts";
import type { Drafts } from "./drafts.ts";
import { text } from "./text.ts";

/** What stands above the editor: which code is open, and its language. */
export function renderTabs(drafts: Drafts, written: SourceLanguage, language: Language): TemplateResult {
  const t = text[language];
  const tab = (name: string, label: string): TemplateResult =>
    chip(label, () => drafts.select(name), name === drafts.open);
  const samples = SAMPLES.map((name) =>
    tab(name, name === "shift" ? LANGUAGES[drafts.samplesLanguage].spelling.terms.shift : t.tabs[name]),
  );
  const isKept = drafts.open in drafts.kept;
  const isEditedSample = drafts.original !== "" && drafts.text !== drafts.original;
  const languages = LANGUAGE_IDS.map((id) => [id, LANGUAGES[id].name]);
  if (drafts.open === "own" || written === "other") languages.push(["other", t.other]);
  const kept = html`<span class="note">${t.keptWhy}</span>${chip(t.discard, () => drafts.discard())}`;
  const likelier = drafts.doubt && LANGUAGES[drafts.doubt].name;
  const doubt =
    likelier &&
    html`<div class="row">
      <span class="note">${t.looksLike(likelier)}</span>${chip(t.switchTo(likelier), () => drafts.choose())}
    </div>`;
  return html`
    <div class="row">
      ${tab("own", t.tabs.own)}${Object.keys(drafts.kept).map((name, i) => tab(name, t.kept(i + 1)))}
      <select class="language" aria-label=${t.language} ?disabled=${isKept}
        @change=${(event: Event) => drafts.choose(typedText(event) as SourceLanguage)}>
        ${languages.map(([id, name]) => html`<option value=${id} .selected=${live(id === written)}>${name}</option>`)}
      </select>
      <span class="row samples"><span class="note">${t.samples}</span>${samples}</span>
    </div>
    ${isEditedSample ? html`<div class="row">${chip(t.restore, () => drafts.edit(drafts.original))}</div>` : nothing}
    ${doubt ?? nothing}
    ${isKept ? html`<div class="row">${kept}</div>` : nothing}
    ${alert(!drafts.isSaved && t.unsaved)}`;
}
