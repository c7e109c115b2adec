// As CodeMirror's own themes, which go with the editor into whichever root holds it.

import { getIndentUnit, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/**
 * What wraps goes on a little to the right of its line's start, and still has room.
 * Where `--is-narrow` is 1, a level of indentation is two characters wide, however many it has.
 */
const indentation = EditorView.decorations.of(({ viewport, state }) => {
  const spaceWidth = `--space: calc(1 - ${1 - 2 / getIndentUnit(state)} * var(--is-narrow, 0))`;
  const decorations = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const { from, text } = state.doc.lineAt(at);
    const spaces = text.search(/[^ ]|$/);
    // The browser counts tab stops from the hanging edge.
    const hang = text[spaces] === "\t" ? "" : `--hang: min(${spaces}ch * var(--space) + 2ch, 42cqi)`;
    decorations.push(Decoration.line({ attributes: { style: `${spaceWidth}; ${hang}` } }).range(from));
    if (spaces > 0) decorations.push(Decoration.mark({ class: "indentation" }).range(from, from + spaces));
  }
  return Decoration.set(decorations);
});

export const look: Extension = [
  indentation,
  EditorView.theme({
    "&": {
      maxHeight: "var(--editor-height, 420px)",
      overflow: "hidden",
      fontSize: "var(--code-size)",
      background: "var(--panel)",
      border: "1px solid var(--border)",
      borderRadius: "12px",
    },
    "&.cm-focused": { outline: "2px solid var(--accent)" },
    ".cm-line": {
      paddingLeft: "calc(6px + var(--hang, 0px))",
      textIndent: "calc(-1 * var(--hang, 0px))",
      tabSize: "calc(4 * var(--space))",
    },
    ".indentation": { letterSpacing: "calc((var(--space) - 1) * 1ch)" },
    ".cm-scroller": {
      fontFamily: 'ui-monospace, "SF Mono", Consolas, "DejaVu Sans Mono", var(--font)',
      lineHeight: "1.55",
    },
    ".cm-content": {
      minHeight: "calc(var(--least-editor-height, 242px) - 2px)",
      padding: "10px 0",
      caretColor: "var(--text) !important",
      outline: "none",
    },
    ".cm-gutters": {
      paddingLeft: "4px",
      color: "var(--muted) !important",
      background: "var(--panel) !important",
      border: "0 !important",
    },
    ".cm-placeholder": { color: "var(--muted)", wordBreak: "keep-all" },
    ".marked": {
      background: "color-mix(in srgb, var(--danger) 9%, transparent)",
      boxShadow: "inset 3px 0 var(--danger)",
    },
    ".cm-line.current": {
      background: "color-mix(in srgb, var(--accent) 16%, transparent)",
      boxShadow: "inset 3px 0 var(--accent)",
    },
    ".marked::after": {
      content: "attr(data-note)",
      display: "block",
      textIndent: "0",
      font: "600 13px/1.5 var(--font)",
      color: "var(--danger)",
      wordBreak: "keep-all",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.comment, tags.processingInstruction], color: "var(--muted)" },
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: [tags.number, tags.bool], color: "var(--triple)" },
      { tag: tags.string, color: "var(--add)" },
      { tag: [tags.typeName, tags.propertyName], color: "var(--double)" },
    ]),
  ),
];
