// Finds the source code in what people paste. It takes out only what cannot be code, and takes time linear in the text.

import { DEFINITION, type Lexicon, notCode } from "../program/index.ts";
import { blocksBetween, fencesIn, neededBy, solutionAmong } from "./fences.ts";
import { withoutLineNumbers } from "./line-numbers.ts";

const MAX_SOURCE_BYTES = 256 * 1024;

const LANGUAGE = "python3?|py|java|javascript|js|typescript|ts|c\\+\\+|cpp";
const COPY = "copy(?: code)?|(?:코드 *)?복사(?:하기)?";
/** What a blog or a chat puts above code: its language, a button's label, a column or a row of line numbers. */
const HEADER = new RegExp(`^(?:(?:${LANGUAGE})?\\s*(?:${COPY})?\\s*(?:edit|편집)?|[\\d ]+|#!.*)$`, "i");
/** And below it: a highlighter's credit, or where it was copied from. */
const FOOTER =
  /^(?:Colored by Color Scripter\s*(?:cs)?|cs|\[?출처\s*[:\]].*|view raw.*|.*hosted with .* by GitHub|복사|Copy)?$/;
const ODD_SPACE = "\u00a0\u2000-\u200a\u202f\u205f\u3000";
const NO_WIDTH = "\u200b\u200e\u200f\u2060\ufeff";

/** What tidying may take out: text around the code, other blocks, line numbers, an indent of the whole, odd spaces. */
export type Removal = "margin" | "blocks" | "numbers" | "indent" | "spaces";

export interface Tidied {
  /** Every line keeps its number, and one that was left out is empty. */
  source: string;
  /** The same without those lines. */
  compact: string;
  removals: Removal[];
  /** Those of the lines that had more than a fence or a number. */
  leftOut: { line: number; text: string }[];
}

/** Undefined for a line that is left out. */
type Lines = (string | undefined)[];

export function isTooLarge(source: string): boolean {
  return source.length > MAX_SOURCE_BYTES || new TextEncoder().encode(source).length > MAX_SOURCE_BYTES;
}

const joined = (lines: Lines): string => lines.join("\n");
const kept = (lines: Lines): string => joined(lines.filter((line) => line !== undefined));

/** Of several blocks with a solution, it takes the last one that is wanted. */
export function tidy(pasted: string, lexicon: Lexicon, isWanted: (block: string) => boolean = () => true): Tidied {
  const given = pasted.split(/\r\n?|\n/);
  const fences = fencesIn(given);
  const isFence = new Set(fences);
  const blocks = blocksBetween(fences, given.length).filter(({ from, to }) => from < to);
  const tidyBlock = blockTidier(lexicon);
  const inner = blocks.map(({ from, to }) => tidyBlock(given.slice(from, to)));
  const texts = inner.map(({ lines }) => joined(lines));
  const chosen = solutionAmong(texts, isWanted);
  const outside = given.map((line, i) => (isFence.has(i) ? "" : line));
  // The fences may be stray ones, or those of a block of output.
  const isOutside = chosen < 0 || (!DEFINITION.test(texts[chosen]) && DEFINITION.test(joined(outside)));
  const main = isOutside ? tidyBlock(outside) : inner[chosen];
  const lines: Lines = given.map((_, i) => (isOutside && !isFence.has(i) ? main.lines[i] : undefined));
  const removals = new Set<Removal>(fences.length > 0 ? ["margin", ...main.removals] : main.removals);
  const needs = neededBy(joined(main.lines), lexicon);
  for (const [i, { from }] of isOutside ? [] : blocks.entries()) {
    const needed = i === chosen ? undefined : needs(texts[i], i < chosen);
    for (const [at, line] of inner[i].lines.entries())
      if (needed?.[at] ?? true) lines[from + at] = line;
      else if (line?.trim()) removals.add("blocks");
  }
  const leftOut = given.flatMap((text, i) =>
    lines[i] === undefined && !isFence.has(i) && /[^\s\d]/.test(text) ? { line: i + 1, text } : [],
  );
  const compact = removals.size > 0 ? kept(lines).replace(/^\n+/, "") : joined(lines);
  return { source: joined(lines), compact, removals: [...removals], leftOut };
}

function blockTidier(lexicon: Lexicon): (given: string[]) => { lines: Lines; removals: Removal[] } {
  const odd = new RegExp(`${notCode(lexicon)}|[${ODD_SPACE}${NO_WIDTH}]`, "g");
  const withPlainSpaces = (lines: Lines): Lines =>
    joined(lines)
      .replace(odd, (text) => (NO_WIDTH.includes(text) ? "" : text.length === 1 && !text.trim() ? " " : text))
      .split("\n");
  const passes: [Removal, (lines: Lines) => Lines][] = [
    ["spaces", withPlainSpaces],
    ["numbers", (lines) => withoutLineNumbers(lines as string[])],
    ["margin", withoutMargins],
    ["indent", (lines) => dedented(lines, lexicon)],
  ];
  return (given) => {
    let lines: Lines = given;
    const removals: Removal[] = [];
    for (const [removal, pass] of passes) {
      const next = pass(lines);
      if (joined(next) !== joined(lines)) removals.push(removal);
      lines = next;
    }
    return { lines, removals };
  };
}

function withoutMargins(lines: Lines): Lines {
  // No line of a margin is long, and a long one would keep the patterns busy.
  const is = (margin: RegExp, line = ""): boolean => line.length < 300 && margin.test(line.trim().replace(/\s+/g, " "));
  const first = lines.findIndex((line) => !is(HEADER, line));
  let last = lines.length - 1;
  while (last > first && is(FOOTER, lines[last])) last--;
  return lines.map((line, i) => {
    // Color Scripter's mark can also follow the last line, in the next cell of its table.
    if (i === last) return line?.replace(/\tcs$/, "");
    return (i < first || i > last) && line?.trim() ? undefined : line;
  });
}

/** Code copied out of a list or a quotation is indented as a whole, which Python refuses. */
function dedented(lines: Lines, lexicon: Lexicon): Lines {
  // A line that starts inside a string or a comment is a part of that.
  const starts = joined(lines)
    .replace(new RegExp(notCode(lexicon), "g"), (text) => text.replaceAll("\n", "\n\0"))
    .split("\n");
  const isInside = (i: number): boolean => starts[i].startsWith("\0");
  const written = lines.filter((line, i) => line?.trim() && !isInside(i));
  const indent = /^[ \t]*/.exec(written[0] ?? "")?.[0] ?? "";
  if (!written.every((line) => line?.startsWith(indent))) return lines;
  return lines.map((line, i) => (isInside(i) ? line : line?.slice(indent.length)));
}
