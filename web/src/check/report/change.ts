// A change to the learner's code: as a sentence, as a diff, and with its button.

import { diffArrays } from "diff";
import type { TemplateResult } from "lit";
import { bilingual, html, type Language, onFirstClick } from "#kit";
import type { Code } from "../../checker/index.ts";
import { text as causeText } from "./cause-text.ts";
import { type EditorLink, LONGEST_QUOTE, quoted, withCode } from "./parts.ts";

/** With more, the diff says it better. */
const MOST_WORDED = 2;

type Worded =
  | { kind: "replace"; line: number; old: string; made: string }
  | { kind: "delete" | "insert" | "add" | "move"; line: number; code: string };

const text = bilingual(
  {
    replace: (line: number, old: string, made: string) => `with ${made} in place of ${old} on line ${line}`,
    delete: (line: number, code: string) => `without ${code} on line ${line}`,
    insert: (line: number, code: string) => `with ${code} before line ${line}`,
    add: (line: number, code: string) => `with ${code} added on line ${line}`,
    move: (line: number, code: string) => `with ${code} of line ${line} moved as shown`,
    whole: (parts: string[], isFix: boolean) =>
      `${(parts.join(", and ") || "with these changes").replace(/^w/, "W")}, it passes${isFix ? "" : " this input"}.`,
    undo: "Undo",
  },
  {
    replace: (line, old, made) => `${line}번째 줄에서 ${old} 대신 ${made}처럼 쓰`,
    delete: (line, code) => `${line}번째 줄의 ${code} 부분을 지우`,
    insert: (line, code) => `${line}번째 줄 앞에 ${code} 줄을 추가하`,
    add: (line, code) => `${line}번째 줄에 ${code} 부분을 추가하`,
    move: (line, code) => `${line}번째 줄의 ${code} 부분을 아래처럼 옮기`,
    whole: (parts, isFix) => `${parts.join("고, ") || "아래처럼 고치"}면 ${isFix ? "통과해요" : "이 입력은 맞아요"}.`,
    undo: "되돌리기",
  },
);

const tokensOf = (line: string): string[] => line.match(/[\p{L}\w]+|[<>=!&|+*/%-]+|./gu) ?? [];
const plain = (code: string): string => code.trim().replace(/;$/, "");

/** How many characters two lists of tokens start with alike. */
function shared(some: string[], others: string[]): number {
  const first = some.findIndex((token, i) => token !== others[i]);
  return some.slice(0, first < 0 ? undefined : first).join("").length;
}

/** A line of a program. */
interface Place {
  code: Code;
  line: number;
}

const textAt = ({ code, line }: Place): string => code.source.split("\n")[line - 1];

/** The margins, drawn in until they leave a whole sign, word or expression between them. */
function marginsAround({ code, line }: Place, [left, right]: number[]): number[] {
  const text = textAt({ code, line });
  const start = code.source.split("\n", line - 1).join("\n").length + Number(line > 1);
  const middle = text.slice(left, text.length - right);
  if (!middle.trim()) return [left, right];
  const from = start + left + middle.search(/\S/);
  const node =
    code.all().findLast(({ outer }) => outer.from <= from && from + middle.trim().length <= outer.to) ?? code.root;
  const span = node.holds({ from, to: from + middle.trim().length }) ? node : node.outer;
  return [Math.min(left, span.from - start), Math.min(right, start + text.length - span.to)].map((size) =>
    Math.max(0, size),
  );
}

function replacement(old: Place, made: Place): Worded {
  const [before, after] = [textAt(old), textAt(made)];
  const left = shared(tokensOf(before), tokensOf(after));
  const right = shared(tokensOf(before.slice(left)).reverse(), tokensOf(after.slice(left)).reverse());
  const [start, end] = marginsAround(old, marginsAround(made, marginsAround(old, [left, right])));
  const middle = (text: string): string => plain(text.slice(start, text.length - end));
  if (!middle(after)) return { kind: "delete", line: old.line, code: middle(before) };
  const added = after.slice(left, after.length - right).trim();
  if (left + right === before.length && /\bif\b/.test(added)) return { kind: "add", line: old.line, code: added };
  const isAddition = !middle(before);
  return {
    kind: "replace",
    line: old.line,
    old: isAddition ? plain(before) : middle(before),
    made: isAddition ? plain(after) : middle(after),
  };
}

/** Empty where the change is too large for a sentence. */
function wordedChanges(code: Code, changed: Code): Worded[] {
  const hunks: { line: number; newLine: number; old: string[]; made: string[] }[] = [];
  let [line, newLine, isOpen] = [1, 1, false];
  for (const { added, removed, value } of diffArrays(code.source.split("\n"), changed.source.split("\n"))) {
    if ((added || removed) && !isOpen) hunks.push({ line, newLine, old: [], made: [] });
    isOpen = added || removed;
    if (isOpen) hunks[hunks.length - 1][added ? "made" : "old"].push(...value);
    if (!added) line += value.length;
    if (!removed) newLine += value.length;
  }
  const joined = (side: "old" | "made"): string => hunks.flatMap((hunk) => hunk[side].map(plain)).join(" ");
  const gone = hunks.find(({ old }) => old.length > 0);
  if (gone && joined("old") === joined("made")) return [{ kind: "move", line: gone.line, code: joined("old") }];
  const worded = hunks.flatMap(({ line, newLine, old, made }): Worded[] => {
    if (old.length === made.length)
      return old.map((_, i) => replacement({ code, line: line + i }, { code: changed, line: newLine + i }));
    if (made.length === 0) return [{ kind: "delete", line, code: plain(old.join(" ")) }];
    return [{ kind: "insert", line, code: plain(made[0]) }];
  });
  const isAllWorded = hunks.every(
    ({ old, made }) => old.length === made.length || made.length === 0 || (old.length === 0 && made.length === 1),
  );
  const isShort = (one: Worded): boolean => one.kind !== "replace" || one.made.length <= LONGEST_QUOTE;
  return isAllWorded && worded.every(isShort) && worded.length <= MOST_WORDED ? worded : [];
}

function changeText(code: Code, changed: string, isFix: boolean, language: Language): string {
  const t = text[language];
  const parts = wordedChanges(code, code.with(changed)).map((one) =>
    one.kind === "replace"
      ? t.replace(one.line, quoted(one.old), quoted(one.made))
      : t[one.kind](one.line, quoted(one.code)),
  );
  return t.whole(parts, isFix);
}

export function renderChange(language: Language, editor: EditorLink, changed: string, isFix: boolean): TemplateResult {
  const t = causeText[language];
  const { source } = editor.code;
  let line = 0;
  const lines = diffArrays(source.split("\n"), changed.split("\n")).flatMap(({ added, removed, value }, i, all) => {
    if (added) return value.map((code) => html`<ins><span>+</span>${code}</ins>`);
    const numbered = value.map((code) => html`<del><span>${++line} −</span>${code}</del>`);
    const isBetween = i > 0 && i < all.length - 1;
    return removed ? numbered : isBetween ? html`<div><span>⋮</span></div>` : [];
  });
  const isApplied = editor.holds === "changed";
  const toggle = onFirstClick(isApplied ? editor.undo : () => editor.apply(changed));
  return html`<details class="fix">
    <summary>${isFix ? t.showFix : t.showPartial}</summary>
    <div class="stack">
      <p class="worded">${withCode(changeText(editor.code, changed, isFix, language))}</p>
      <pre class="changes" translate="no">${lines}</pre>
      <div class="row">
        <button ?disabled=${editor.holds === "other"} @click=${toggle}>
          ${isApplied ? text[language].undo : t.apply}
        </button>
      </div>
    </div>
  </details>`;
}
