// Turns what people paste into source code. Every line keeps its number.

const MAX_SOURCE_BYTES = 256 * 1024;

const FENCE = /^\s*(?:`{3,}|~{3,})[^`]*$/;
const LANGUAGE = "python3?|py|java|javascript|js|typescript|ts|c\\+\\+|cpp";
const COPY = "copy(?: code)?|(?:코드 *)?복사(?:하기)?";
/** What a blog or a chat puts above code: its language, a button's label, a column of line numbers. */
const HEADER = new RegExp(`^\\s*(?:(?:${LANGUAGE})?\\s*(?:${COPY})?\\s*(?:edit|편집)?|\\d+)\\s*$`, "i");
/** And below it: a highlighter's credit, or where it was copied from. */
const FOOTER =
  /^\s*(?:Colored by Color Scripter\s*(?:cs)?|cs|\[?출처\s*[:\]].*|view raw.*|.*hosted with .* by GitHub|복사|Copy)?\s*$/;

export function isTooLarge(source: string): boolean {
  return source.length > MAX_SOURCE_BYTES || new TextEncoder().encode(source).length > MAX_SOURCE_BYTES;
}

export function tidy(pasted: string): string {
  const lines = pasted
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .split(/\r\n?|\n/);
  if (lines[0].startsWith("#!")) lines[0] = "";
  return dedented(withoutMargins(unfenced(lines))).join("\n");
}

function unfenced(lines: string[]): string[] {
  const fences = lines.flatMap((line, i) => (FENCE.test(line) ? [i] : []));
  for (let i = 0; i < fences.length; i += 2) {
    const block = lines.map((line, at) => (at > fences[i] && at < (fences[i + 1] ?? Infinity) ? line : ""));
    // A fence in a comment, a stray closing one, or a block of output does not hold the solution.
    if (block.some((line) => line.includes("solution"))) return block;
  }
  return lines.map((line) => (FENCE.test(line) ? "" : line));
}

function withoutMargins(lines: string[]): string[] {
  // No line of a margin is long, and a long one would keep the patterns busy.
  const is = (margin: RegExp, line: string): boolean => line.length < 300 && margin.test(line.trim());
  const first = lines.findIndex((line) => !is(HEADER, line));
  let last = lines.length - 1;
  while (last > first && is(FOOTER, lines[last])) last--;
  // Color Scripter's mark can also follow the last line, in the next cell of its table.
  return lines.map((line, i) => (i < first || i > last ? "" : i === last ? line.replace(/\tcs$/, "") : line));
}

/** Code copied out of a list or a quotation is indented as a whole, which Python refuses. */
function dedented(lines: string[]): string[] {
  const written = lines.filter((line) => line.trim());
  const indent = /^[ \t]*/.exec(written[0] ?? "")?.[0] ?? "";
  return written.every((line) => line.startsWith(indent)) ? lines.map((line) => line.slice(indent.length)) : lines;
}
