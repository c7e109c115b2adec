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

export interface ChangedLines {
  /** Of the first line of `removed`, or of the line that `added` goes before. */
  line: number;
  removed: string[];
  added: string[];
}

/** For texts that differ in a few places: after each difference, it looks for the nearest pair of equal lines. */
export function changedLines(source: string, fixed: string): ChangedLines[] {
  const [old, now] = [source.split("\n"), fixed.split("\n")];
  const changes: ChangedLines[] = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; i++, j++) {
    let [removed, added] = [0, 0];
    while (old[i + removed] !== now[j + added])
      [removed, added] = added > 0 ? [removed + 1, added - 1] : [0, removed + 1];
    if (removed + added > 0)
      changes.push({ line: i + 1, removed: old.slice(i, i + removed), added: now.slice(j, j + added) });
    i += removed;
    j += added;
  }
  return changes;
}
