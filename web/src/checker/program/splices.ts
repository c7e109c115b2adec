// Changes to a text.

import type { Span } from "./span.ts";

/** What takes the place of a span. */
export interface Splice extends Span {
  insert: string;
}

export const replace = ({ from, to }: Span, insert: string): Splice => ({ from, to, insert });
export const before = ({ from }: Span, insert: string): Splice => ({ from, to: from, insert });
export const after = ({ to }: Span, insert: string): Splice => ({ from: to, to, insert });

/** Removes the text, but keeps its lines. */
export const blank = (source: string, span: Span, insert = ""): Splice =>
  replace(span, insert + source.slice(span.from, span.to).replace(/[^\n]/g, ""));

const inOrder = (splices: Splice[]): Splice[] => [...splices].sort((a, b) => a.from - b.from || a.to - b.to);

/** A splice that starts inside an earlier one is left out. */
export function applied(source: string, splices: Splice[]): string {
  let [text, at] = ["", 0];
  for (const { from, to, insert } of inOrder(splices)) {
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
