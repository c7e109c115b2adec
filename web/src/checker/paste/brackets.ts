// Finds the bracket, string or comment that is left open, in code that no compiler takes.

import { type Lexicon, lineAt, masked, notCode } from "../program/index.ts";
import type { Slip } from "../report/index.ts";

const PAIRS = ["{}", "()", "[]"];
const TAB_WIDTH = 4;

interface Bracket {
  line: number;
  /** That of its statement. */
  indent: number;
  /** For a closing bracket: only then does its indent say which block it is meant for. */
  startsLine?: boolean;
}

interface Pair {
  open: Bracket;
  close?: Bracket;
  inner: Pair[];
}

export function tooDeep(source: string, lexicon: Lexicon): Slip | undefined {
  let depth = 0;
  for (const { 0: sign, index } of masked(source, lexicon).matchAll(/[()[\]{}]/g)) {
    depth = "([{".includes(sign) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > lexicon.deepest)
      return { kind: "too-deep", line: lineAt(source, index), subject: `${lexicon.deepest}` };
  }
  return undefined;
}

/** A string or a comment that never ends. */
export function unended(source: string, lexicon: Lexicon): Slip | undefined {
  for (const { 0: text, index } of source.matchAll(new RegExp(notCode(lexicon), "g"))) {
    const [subject] = /^(?:\/\*|"""|'''|["'`])/.exec(text) ?? [];
    const wanted = subject === "/*" ? "*/" : subject;
    if (subject && wanted && !text.slice(subject.length).endsWith(wanted))
      return { kind: "unended", line: lineAt(source, index), subject, wanted };
  }
  return undefined;
}

/** Each kind of bracket is counted alone. Of several that do not add up, the earliest is named. */
export function unbalanced(source: string, lexicon: Lexicon): Slip | undefined {
  const lines = masked(source, lexicon).split("\n");
  const slips = PAIRS.flatMap((pair) => unbalancedPair(lines, pair) ?? []);
  return slips.sort((a, b) => Number(a.line) - Number(b.line))[0];
}

function unbalancedPair(lines: string[], [opening, closing]: string): Slip | undefined {
  const top: Pair[] = [];
  const open: Pair[] = [];
  /** The indents of the lines on which parentheses opened. A block after a long condition belongs to its first line. */
  const conditions: number[] = [];
  for (const [i, text] of lines.entries()) {
    let indent = text.replaceAll("\t", " ".repeat(TAB_WIDTH)).search(/\S/);
    const firstWord = text.search(/[^\s)\]}]|$/);
    for (const { 0: sign, index } of text.matchAll(/[()[\]{}]/g)) {
      if (sign === opening) {
        const pair = { open: { line: i + 1, indent }, inner: [] };
        (open.at(-1)?.inner ?? top).push(pair);
        open.push(pair);
      } else if (sign === closing) {
        const close = { line: i + 1, indent, startsLine: index < firstWord };
        const pair = open.pop();
        if (!pair) return { kind: "unopened", line: surplus(close, top).line, subject: closing, wanted: opening };
        pair.close = close;
      }
      if (sign === "(") conditions.push(indent);
      if (sign === ")") indent = Math.min(indent, conditions.pop() ?? indent);
    }
  }
  const last = open.at(-1);
  return last && { kind: "unclosed", line: robbed(last).open.line, subject: opening, wanted: closing };
}

/** Counting leaves the outermost bracket open. The indents tell if one inside it has taken its closing bracket. */
function robbed(pair: Pair): Pair {
  const { indent } = pair.open;
  const taker = pair.inner.findLast(({ open, close }) => open.indent > indent && close?.indent === indent);
  return taker?.close?.startsLine ? robbed(taker) : pair;
}

/** Counting leaves the last bracket over. The indents tell if its partner was closed early by another. */
function surplus(bracket: Bracket, before: Pair[]): Bracket {
  const { indent, startsLine } = bracket;
  const early = before.findLast(({ open, close }) => open.indent === indent && Number(close?.indent) > indent);
  return startsLine && early?.close ? surplus(early.close, early.inner) : bracket;
}
