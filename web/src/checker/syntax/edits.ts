import type { Syntax } from "./tree.ts";

export interface Span {
  from: number;
  to: number;
}

export interface Edit extends Span {
  insert: string;
}

export const replace = ({ from, to }: Span, insert: string): Edit => ({ from, to, insert });
export const before = ({ from }: Span, insert: string): Edit => ({ from, to: from, insert });
export const after = ({ to }: Span, insert: string): Edit => ({ from: to, to, insert });

/** Removes the text, but keeps its lines. */
export const blank = (span: Span & { text: string }, insert = ""): Edit =>
  replace(span, insert + span.text.replace(/[^\n]/g, ""));

const inOrder = (edits: Edit[]): Edit[] => [...edits].sort((a, b) => a.from - b.from || a.to - b.to);

/** An edit that starts inside an earlier one is left out. */
export function applied(source: string, edits: Edit[]): string {
  let [text, at] = ["", 0];
  for (const { from, to, insert } of inOrder(edits)) {
    if (from < at) continue;
    text += source.slice(at, from) + insert;
    at = to;
  }
  return text + source.slice(at);
}

/** Adds a line such as an import at the top of the code, unless the source has what it provides. */
export function needing({ source, root }: Syntax, present: RegExp, line: string): Edit[] {
  return present.test(source) ? [] : [before(root.children[0], `${line}\n`)];
}

/** Renames the methods that are called on that list. */
export function renamedCalls(syntax: Syntax, list: string, names: Record<string, string>): Edit[] {
  const calls = syntax.calls(...Object.keys(names)).filter(({ receiver }) => receiver?.text === list);
  return calls.map(({ name }) => replace(name, names[name.text]));
}
