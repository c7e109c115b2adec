import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { bilingual, type Language } from "../language/language.ts";
import { element, Piece } from "./view.ts";

const text = bilingual(
  { copy: "Copy", copied: "Copied.", selected: "The text is selected: copy it with Ctrl+C or ⌘C." },
  { copy: "복사", copied: "복사했어요.", selected: "내용을 선택해 두었어요. Ctrl+C 또는 ⌘C로 복사해 주세요." },
);

interface Offer {
  language: Language;
  label: string;
  content: string;
  rows: number;
  /** False for code and tables. */
  wraps?: boolean;
  /** There is only a button with the label, unless the text has to be selected. */
  isFolded?: boolean;
}

/** Text with a Copy button. Where there is no clipboard, the text is left selected. */
export function copyBox(offer: Offer): TemplateResult {
  return html`<minops-copy-box .offer=${offer}></minops-copy-box>`;
}

@element("minops-copy-box")
export class CopyBox extends Piece {
  @property({ attribute: false }) offer!: Offer;
  @state() private last?: { content: string; note: "copied" | "selected" };

  protected override render(): TemplateResult {
    const { language, label, content, rows, wraps = true, isFolded } = this.offer;
    const t = text[language];
    const note = this.last?.content === content ? this.last.note : undefined;
    return html`<div class="stack">
      <textarea readonly translate="no" aria-label=${label} rows=${rows} wrap=${wraps ? "soft" : "off"}
        .value=${content} ?hidden=${isFolded && note !== "selected"}></textarea>
      <div class="row">
        <button class=${isFolded ? "chip" : "primary"} @click=${this.copy}>${isFolded ? label : t.copy}</button>
        <span class="note" role="status">${note && t[note]}</span>
      </div>
    </div>`;
  }

  private async copy(): Promise<void> {
    const { content } = this.offer;
    try {
      await (this.ownerDocument.defaultView ?? window).navigator.clipboard.writeText(content);
      this.last = { content, note: "copied" };
    } catch {
      this.last = { content, note: "selected" };
      await this.updateComplete;
      const area = this.querySelector("textarea");
      area?.focus();
      area?.select();
    }
  }
}
