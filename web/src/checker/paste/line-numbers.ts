// Takes out the line numbers that were copied along with code. They must run in sequence past the word `solution`.

const NUMBER = /^[ \t]*(\d{1,5})(?: *[|│]|[.:)])?/;

interface Numbered {
  at: number;
  /** With any sign after it. */
  prefix: string;
}

/** `mostBetween` is how many lines of code may stand between two numbers. */
function runPastSolution(lines: string[], mostBetween: number): Numbered[] {
  let run: Numbered[] = [];
  let [expected, blanks, between, passes] = [0, 0, 0, false];
  const isWhole = (): boolean => passes && run.length > 1;
  for (const [at, line] of lines.entries()) {
    const [prefix = "", digits] = NUMBER.exec(line) ?? [];
    const isNumbered = digits && (mostBetween === 0 || !line.slice(prefix.length).trim());
    // An empty line may have used up a number that is not shown.
    const follows = isNumbered && Number(digits) >= expected && Number(digits) <= expected + blanks;
    if (!line.trim()) blanks++;
    else if (!follows && (isNumbered || ++between > mostBetween)) {
      if (isWhole()) break;
      [run, passes] = [[], false];
    }
    if (isNumbered) {
      run.push({ at, prefix });
      [expected, blanks, between] = [Number(digits) + 1, 0, 0];
    }
    passes ||= run.length > 0 && line.includes("solution");
  }
  return isWhole() ? run : [];
}

/** The fewer, the likelier it is that this is how the code was indented. */
function irregularity(lines: string[]): number {
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  return new Set(indents).size + indents.filter((indent) => (indent - indents[0]) % 2).length / lines.length;
}

/** A line that was nothing but a number of its own is undefined. What is left of the others is still indented. */
export function withoutLineNumbers(lines: string[]): (string | undefined)[] {
  const result: (string | undefined)[] = [...lines];
  const inFront = runPastSolution(lines, 0);
  const cut = inFront.map(({ at, prefix }) => lines[at].slice(prefix.length));
  // Numbers that are padded on the right keep the code in one column, whatever their own width is.
  const padded = inFront.map(({ prefix }, i) => " ".repeat(prefix.length) + cut[i]);
  const code = irregularity(padded) < irregularity(cut) ? padded : cut;
  const margin = code.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  for (const [i, { at }] of inFront.entries()) result[at] = code[i].slice(margin);
  if (inFront.length === 0) for (const { at } of runPastSolution(lines, 1)) result[at] = undefined;
  return result;
}
