import type { Node, Syntax } from "./tree.ts";

export interface Span {
  from: number;
  to: number;
}

export interface Splice extends Span {
  insert: string;
}

export const replace = ({ from, to }: Span, insert: string): Splice => ({ from, to, insert });
export const before = ({ from }: Span, insert: string): Splice => ({ from, to: from, insert });
export const after = ({ to }: Span, insert: string): Splice => ({ from: to, to, insert });

/** Removes the text, but keeps its lines. */
export const blank = (span: Span & { text: string }, insert = ""): Splice =>
  replace(span, insert + span.text.replace(/[^\n]/g, ""));

const inOrder = (edits: Splice[]): Splice[] => [...edits].sort((a, b) => a.from - b.from || a.to - b.to);

/** An edit that starts inside an earlier one is left out. */
export function applied(source: string, edits: Splice[]): string {
  let [text, at] = ["", 0];
  for (const { from, to, insert } of inOrder(edits)) {
    if (from < at) continue;
    text += source.slice(at, from) + insert;
    at = to;
  }
  return text + source.slice(at);
}

/** Text to put on both sides of a span. */
export interface Wrap extends Span {
  open: string;
  close: string;
}

export const wrap = ({ from, to }: Span, open: string, close = ""): Wrap => ({ from, to, open, close });

/** The spans must nest. Of two that are alike, the earlier in the list is the outer. */
export function wrapped(source: string, wraps: Wrap[]): string {
  const open: Wrap[] = [];
  let [text, at] = ["", 0];
  const goTo = (place: number): void => {
    for (let inner = open.at(-1); inner && inner.to <= place; inner = open.at(-1)) {
      text += source.slice(at, inner.to) + inner.close;
      at = inner.to;
      open.pop();
    }
    text += source.slice(at, place);
    at = place;
  };
  for (const next of [...wraps].sort((a, b) => a.from - b.from || b.to - a.to)) {
    goTo(next.from);
    text += /\w$/.test(text.slice(-1)) && /^\w/.test(next.open) ? ` ${next.open}` : next.open;
    open.push(next);
  }
  goTo(source.length);
  return text;
}

/** Adds a line such as an import at the top of the code, unless the source has what it provides. */
export function needing({ source, root }: Syntax, present: RegExp, line: string): Splice[] {
  const first = root.children.find((node) => !node.is("PackageDeclaration"));
  return present.test(source) || !first ? [] : [before(first, `${line}\n`)];
}

/** Puts whole statements on lines of their own, after that one and its comment. */
export function linesAfter(code: Syntax, statement: Node, lines: string[]): Splice {
  const comment = /^[ \t]*(\/\/|#).*/.exec(code.source.slice(statement.to))?.[0] ?? "";
  const to = statement.to + comment.length;
  return after({ from: to, to }, lines.map((line) => `\n${code.indentOf(statement)}${line}`).join(""));
}

/** Puts whole statements on lines of their own, before the first one of `solution` that does something. */
export function atOpening(code: Syntax, lines: string[]): Splice[] {
  const first = code.solution?.statements.find((node) => !node.is("ScopeStatement") && !node.children[0]?.is("String"));
  return first ? [before(first, lines.map((line) => `${line}\n${code.indentOf(first)}`).join(""))] : [];
}

/** Renames the methods that are called on that list. */
export function renamedCalls(syntax: Syntax, list: string, names: Record<string, string>): Splice[] {
  const calls = syntax.calls(...Object.keys(names)).filter(({ receiver }) => receiver?.text === list);
  return calls.map(({ name }) => replace(name, names[name.text]));
}
