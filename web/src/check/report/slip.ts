// A slip as one sentence, and the button that cleans a blemished paste.

import { bilingual, html, type Language, nothing, onFirstClick } from "#kit";
import type { Slip } from "../../checker/index.ts";
import { blemishesIn, cleaned, isBlemish, slipText } from "../../checker/index.ts";
import { type EditorLink, withCode } from "./parts.ts";

const text = bilingual(
  { clean: (places: number) => (places > 1 ? `Clean up ${places} places` : "Clean it up") },
  { clean: (places) => (places > 1 ? `${places}곳 모두 정리하기` : "정리하기") },
);

export const slipSentence = (slip: Slip, language: Language): unknown =>
  html`<p class="finding" data-slip=${slip.kind}>${withCode(slipText(slip, language))}</p>`;

/** Nothing unless the slip is a blemish. */
export function cleanButton(slip: Slip | undefined, editor: EditorLink, language: Language): unknown {
  const { source, language: written } = editor.code;
  if (!isBlemish(slip)) return nothing;
  const clean = (): void => editor.applyAndCheck(cleaned(source, written.lexicon).replace(/^\s*\n/, ""));
  return html`<button class="primary" ?disabled=${editor.holds !== "checked"} @click=${onFirstClick(clean)}>
    ${text[language].clean(blemishesIn(source, written.lexicon).length)}
  </button>`;
}
