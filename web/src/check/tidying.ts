// What stands under the editor: what of a paste is not code, and the way back from a change that Check has made.

import type { TemplateResult } from "lit";
import { bilingual, html, type Language, nothing, onFirstClick } from "#kit";
import type { Paste } from "../checker/index.ts";

const MOST_LISTED = 200;

const text = bilingual(
  {
    removals: {
      margin: "the text around the code",
      blocks: "the other code blocks",
      numbers: "the line numbers",
      indent: "the indent of the whole",
      spaces: "odd spaces and invisible characters",
    },
    pending: (list: string) => `Check will leave out: ${list}.`,
    done: (list: string) => `Left out: ${list}.`,
    lines: "Show those lines",
    remove: "Remove now",
    applied: "The change is in the editor.",
    wasReset: "The starting code is back.",
    undo: "Undo",
  },
  {
    removals: {
      margin: "코드 앞뒤의 글",
      blocks: "다른 코드 블록",
      numbers: "줄 번호",
      indent: "전체 들여쓰기",
      spaces: "특수 공백과 보이지 않는 문자",
    },
    pending: (list) => `빼고 검사할 부분: ${list}`,
    done: (list) => `코드에서 뺀 부분: ${list}`,
    lines: "어떤 줄인지 보기",
    remove: "지금 빼기",
    applied: "고친 코드를 편집기에 넣었어요.",
    wasReset: "처음 코드로 돌아왔어요.",
    undo: "되돌리기",
  },
);

interface Model {
  /** The text on show. */
  paste?: Paste;
  /** The text before the latest change, if that can be undone, and whether that was to tidy it or to reset it. */
  earlier?: { tidied?: Paste; wasReset: boolean };
  tidy(): void;
  undo(): void;
}

export function renderTidying({ paste, earlier, tidy, undo }: Model, language: Language): unknown {
  const t = text[language];
  const listed = ({ removals }: Paste): string => removals.map((removal) => t.removals[removal]).join(", ");
  const notice = (words: string, label: string, act: () => void, { leftOut = [] }: Partial<Paste>): TemplateResult => {
    const lines = leftOut.slice(0, MOST_LISTED).map(({ line, text }) => html`<del><span>${line}</span>${text}</del>`);
    const more = leftOut.length > MOST_LISTED ? html`<div><span>⋮</span></div>` : nothing;
    const details = html`<details class="small-print">
      <summary>${t.lines}</summary><pre class="changes" translate="no">${lines}${more}</pre>
    </details>`;
    return html`<div class="tidying stack">
      <div class="row"><button @click=${onFirstClick(act)}>${label}</button><span class="note">${words}</span></div>
      ${lines.length > 0 ? details : nothing}
    </div>`;
  };
  const pending = paste?.removals.length ? notice(t.pending(listed(paste)), t.remove, tidy, paste) : nothing;
  const tidied = earlier?.tidied;
  const change = tidied ? t.done(listed(tidied)) : earlier?.wasReset ? t.wasReset : t.applied;
  const done = earlier ? notice(change, t.undo, undo, tidied ?? {}) : nothing;
  return [pending, done];
}
