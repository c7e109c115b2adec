import type { TemplateResult } from "lit";
import { bilingual, element, html, type Language, Piece, property, state } from "#kit";
import type { EditorLink } from "./parts.ts";

const text = bilingual(
  { copy: "Copy my code", copied: "Copied.", selected: "The code is selected in the editor: copy it from there." },
  { copy: "내 코드 복사", copied: "복사했어요.", selected: "편집기의 코드를 선택해 두었어요. 거기서 복사해 주세요." },
);

/** Copies the code that was checked. */
@element("minops-copy-code")
export class CopyCode extends Piece {
  @property({ attribute: false }) language!: Language;
  @property({ attribute: false }) editor!: EditorLink;
  @state() private note?: "copied" | "selected";

  protected override render(): TemplateResult {
    const t = text[this.language];
    return html`<div class="row">
      <button class="primary" ?disabled=${this.editor.holds !== "checked"} @click=${this.copy}>${t.copy}</button>
      <span class="note">${this.note && t[this.note]}</span>
    </div>`;
  }

  private async copy(): Promise<void> {
    try {
      const { clipboard } = (this.ownerDocument.defaultView ?? window).navigator;
      await clipboard.writeText(this.editor.code.source.replace(/^\n+|(?<=\n)\n+$/g, ""));
      this.note = "copied";
    } catch {
      this.editor.selectAll();
      this.note = "selected";
    }
  }
}
