// How the reader of an exercise passes their code on.

import { bilingual, copyBox, fitsLink, html, MOST_CODE_KB, nothing, type Screen } from "#kit";

const text = bilingual(
  { copy: "Copy a link to my code", tooLong: `The code is over ${MOST_CODE_KB} KB, so no link here carries it.` },
  { copy: "내 코드 링크 복사", tooLong: `코드가 ${MOST_CODE_KB}KB를 넘어서 링크에 담기지 않아요.` },
);

export function renderLink({ address, language }: Screen, code: string): unknown {
  const t = text[language];
  const content = address({ view: "check", theme: null });
  if (!content || !code.trim()) return nothing;
  if (!fitsLink(code)) return html`<p class="note">${t.tooLong}</p>`;
  return copyBox({ language, label: t.copy, content, rows: 3, isFolded: true });
}
