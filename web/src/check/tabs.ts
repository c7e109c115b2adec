import type { TemplateResult } from "lit";
import { alert, chip, html, live, nothing, type Screen, typedText } from "#kit";
import type { SourceLanguage } from "../checker/index.ts";
import { LANGUAGE_IDS, LANGUAGES, SAMPLES } from "../checker/index.ts";
import type { Drafts } from "./drafts.ts";
import { languageOfOutput } from "./outputs.ts";
import { text } from "./text.ts";

/** What stands above the editor: which code is open, and its language. */
export function renderTabs(screen: Screen, drafts: Drafts, written: SourceLanguage, reset: () => void): TemplateResult {
  const t = text[screen.language];
  const { starter } = drafts;
  const tab = (name: string, label: string): TemplateResult =>
    chip(label, () => drafts.select(name), name === drafts.open);
  const others = Object.keys(drafts.kept).map((name, i) => tab(name, t.kept(i + 1)));
  if (starter.tab !== "own") others.unshift(tab(starter.tab, t.tabs.link));
  const hasSamples = !screen.hides("samples");
  const isSkeleton = drafts.open === "skeleton";
  if (isSkeleton || (!screen.hides("fix") && (hasSamples || drafts.hasSkeleton)))
    others.push(tab("skeleton", t.tabs.skeleton));
  const samples = SAMPLES.map((name) =>
    tab(name, name === "shift" ? LANGUAGES[drafts.samplesLanguage].spelling.terms.shift : t.tabs[name]),
  );
  const hasTabs = hasSamples || others.length > 0 || drafts.open !== "own";
  const isKept = drafts.open in drafts.kept;
  const languages = LANGUAGE_IDS.map((id) => [id, LANGUAGES[id].name]);
  if (!drafts.isOnSample || written === "other") languages.push(["other", t.other]);
  const menu = html`<select class="language" aria-label=${t.language} ?disabled=${isKept}
    @change=${(event: Event) => drafts.choose(typedText(event) as SourceLanguage)}>
    ${languages.map(([id, name]) => html`<option value=${id} .selected=${live(id === written)}>${name}</option>`)}
  </select>`;
  const name = html`<b class="note">${written === "other" ? t.other : LANGUAGES[written].name}</b>`;
  const isEdited = drafts.text !== drafts.original;
  // It keeps its place while there is nothing to reset, so that the first keystroke does not move the editor.
  const resetButton = html`<button class="chip" ?disabled=${!isEdited} @click=${reset}>${t.reset}</button>`;
  const row = html`<div class="row">
    ${hasTabs ? [tab("own", t.tabs.own), others] : nothing}
    ${screen.hides("language") ? nothing : screen.isCompact ? name : menu}
    ${(drafts.open === "own" && drafts.original) || isSkeleton ? resetButton : nothing}
    ${hasSamples ? html`<span class="row samples"><span class="note">${t.samples}</span>${samples}</span>` : nothing}
  </div>`;
  const remark = (words: string, label: string, act: () => void): TemplateResult =>
    html`<div class="row"><span class="note">${words}</span>${chip(label, act)}</div>`;
  const fromLink = html`<div class="row from-link">${resetButton}<p class="note">${t.fromLink}</p></div>`;
  const keptWhy = languageOfOutput(drafts.open) ? t.keptWithOutput : t.keptWhy;
  const likelier = drafts.doubt && LANGUAGES[drafts.doubt].name;
  return html`
    ${row}
    ${alert(screen.settings["code-language"] && !starter.language && t.badLanguage)}
    ${drafts.isOnLink ? fromLink : nothing}
    ${drafts.isOnSample && !isSkeleton && isEdited ? html`<div class="row">${chip(t.restore, reset)}</div>` : nothing}
    ${likelier ? remark(t.looksLike(likelier), t.switchTo(likelier), () => drafts.endDoubt()) : nothing}
    ${isKept ? remark(keptWhy, t.discard, () => drafts.discard()) : nothing}
    ${alert(!drafts.isSaved && t.unsaved)}`;
}
