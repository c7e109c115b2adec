// Reads the starter from a code block inside the element, whichever highlighter has marked it up.

import type { Editing } from "../state/settings.ts";

/** Copy buttons and line numbers, which a reader's selection would leave out too. */
const NOT_CODE = "button, [aria-hidden=true], [style*=user-select], .ln, .linenos, .gutter";
/** A highlighter may end its lines with these elements, with line breaks, or with both. */
const LINE = "div, tr, .line";

const LANGUAGES: Record<string, RegExp> = {
  javascript: /^(m?jsx?|tsx?|javascript|typescript)$/,
  python: /^(py|python)3?$/,
  cpp: /^(cpp|c\+\+|cc|cxx)$/,
  java: /^java$/,
};

/** A NUL marks the end of a line's element. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  const element = node as Element;
  if (node.nodeType !== Node.ELEMENT_NODE || element.matches(NOT_CODE)) return "";
  if (element.matches("br")) return "\n";
  return Array.from(node.childNodes, textOf).join("") + (element.matches(LINE) ? "\0" : "");
}

/** By the nearest element that names one. */
function languageOf(pre: Element): string | undefined {
  for (let at: Element | null = pre.querySelector("code") ?? pre; at; at = at.parentElement) {
    const inClass = /\blang(?:uage)?-(\S+)/.exec(at.className)?.[1];
    const name = (inClass ?? at.getAttribute("data-language") ?? at.getAttribute("data-lang"))?.toLowerCase();
    if (name) return Object.keys(LANGUAGES).find((id) => LANGUAGES[id].test(name));
  }
}

export function codeBlockIn(host: Element): Editing {
  // A table with line numbers has those in a <pre> of their own, and may stand inside a third.
  const blocks = [...host.querySelectorAll("pre")].filter((pre) => !pre.querySelector("pre"));
  const pre = blocks.find((one) => /[^\s\d]/.test(one.textContent)) ?? blocks.at(-1);
  if (!pre) return {};
  const code = textOf(pre).replace(/\0+\n?|\n\0+/g, "\n");
  return { code: code.replace(/^\n|\n[ \t]*$/g, ""), "code-language": languageOf(pre) };
}
