// Plants faults in the programs of ../planted. Its README has their format.

import { readdirSync, readFileSync } from "node:fs";
import { answersIn, casesUpTo, printedBy } from "./own-tools.js";
import { generator, LANGUAGE_OF, plainBfs } from "./programs.js";

const folder = new URL("../planted/", import.meta.url);

export const programs = readdirSync(folder)
  .filter((file) => file.endsWith(".txt"))
  .sort()
  .map((file) => {
    const [, from, marked] = /^.* from: (.*)\n([\s\S]*)/.exec(readFileSync(new URL(file, folder), "utf8"));
    return { name: file.slice(0, -4), language: LANGUAGE_OF[file.split(".")[1]], from, marked };
  });

export const unmarked = (marked) => marked.replace(/[«»‹›]/g, "");

const swap = (pairs) => (text) => pairs[text];
const SIMPLE =
  /^ +(?!return|if|for|while|def|const|let|int|State|auto|vector|std|static|Queue|Set|Map|boolean)[^{}\n]*[^{}:\n]$/gm;

/** By kind: what it looks for, and what it puts there. No general edit undoes those marked as losses. */
const FAULTS = {
  comparison: [
    /(?<= )(<=|>=|<|>|===?|!==?)(?= )/g,
    swap({ "<=": "<", "<": "<=", ">=": ">", ">": ">=", "==": "!=", "===": "!==", "!=": "==", "!==": "===" }),
  ],
  operator: [
    /(?<= )(\+|-|\*|&&|\|\||and|or)(?= )/g,
    swap({ "+": "-", "-": "+", "*": "+", "&&": "||", "||": "&&", and: "or", or: "and" }),
  ],
  constant: [
    /(?<![\w.])[0-3](?![\w.])/g,
    (digit, pick) => String(Number(digit) + pick([1, 1, digit === "0" ? 1 : -1])),
  ],
  variable: [
    /(?<=[ [(])[xyn](?=[ \]);:])(?!.*\{$)/gm,
    (name, pick) => pick([..."xyn"].filter((other) => other !== name)),
  ],
  jump: [/\bcontinue\b|\breturn\b(?=;)/g, () => "break"],
  "else-if": [/(?<=\n +)if(?=.*[23])/g, (_, __, language) => (language === "python" ? "elif" : "else if")],
  term: [/ \+ 1\b/g, () => ""],
  twice: [SIMPLE, (line) => `${line}\n${line}`],
  "loss of a statement": [SIMPLE, () => ""],
  "loss of a move": [/, \w+ \* [23]|, \(a\) => a \* [23]|(?<=\(2), 3/g, (text) => (text === ", 3" ? "," : "")],
  "loss of a call": [/(?:Math\.)?min\([^,]+, ([^\n]+)\)(?=;?$)/gm, (text) => /, (.*)\)$/.exec(text)[1]],
  factor: [/(?<=[*/] )[23]\b/g, (_, pick) => pick(["5", "6"])],
};

function planted({ marked, language }, pick) {
  const kind = pick(Object.keys(FAULTS));
  const [pattern, change] = FAULTS[kind];
  const match = pick([...marked.matchAll(pattern)]);
  if (!match) return undefined;
  const [before, after] = [marked.slice(0, match.index), marked.slice(match.index + match[0].length)];
  const line = before.split("\n").length;
  return {
    kind,
    lines: kind === "twice" ? [line, line + 1] : [line],
    marked: before + change(match[0], pick, language) + after,
  };
}

const SMALL = casesUpTo(12);
const EXPECTED = SMALL.map((input) => String(plainBfs(...input)));

/** By the language's own tools it runs to the end on every small case, and is wrong on one. */
function isWrong({ language }, marked) {
  try {
    const answers = answersIn(printedBy(language, unmarked(marked), SMALL, 1500));
    return answers.length === SMALL.length && answers.some((answer, i) => answer !== EXPECTED[i]);
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}

/** That many faulty forms of the program. Every fifth has two faults. */
export function* faultsIn(program, count, seed) {
  const pick = generator(seed * 1000 + programs.indexOf(program));
  const seen = new Set();
  for (let made = 0; made < count; ) {
    const first = planted(program, pick);
    if (!first || seen.has(first.marked) || !seen.add(first.marked) || !isWrong(program, first.marked)) continue;
    const isDouble = (made + programs.indexOf(program)) % 5 === 4;
    const second = isDouble ? planted({ ...program, marked: first.marked }, pick) : undefined;
    if (isDouble && (!second || second.kind === "twice" || !isWrong(program, second.marked))) {
      seen.delete(first.marked);
      continue;
    }
    made++;
    yield second
      ? { kind: `${first.kind}, ${second.kind}`, lines: [...first.lines, ...second.lines], marked: second.marked }
      : first;
  }
}

const LOGGERS = {
  javascript:
    'function logMove(mark, from, to, counts) { if (counts) console.log("\\n#", mark, from, to); return to; }\n',
  python: 'def logMove(mark, start, to, counts):\n    if counts: print("\\n#", mark, start, to)\n    return to\n',
  cpp: `#include <cstdio>
    int logMove(int mark, int from, int to, bool counts) {
      if (counts) printf("\\n# %d %d %d\\n", mark, from, to); return to; }\n`,
  java: `class Log { static int logMove(int mark, int from, int to, boolean counts) {
    if (counts) System.out.println("\\n# " + mark + " " + from + " " + to); return to; } }\n`,
};

/** Java's imports must come first. */
const withLogger = (language, source) =>
  language === "java" ? source.replaceAll("logMove", "Log.logMove") + LOGGERS.java : LOGGERS[language] + source;

/** What the marks log on that input. A mark goes by its place in the text. */
function logOf({ language, from }, marked, input) {
  // A fault may have put another name in the place of y.
  const logging = marked.replace(/«(.*?)»|‹(.*?)›(?= \S+ y\b)/g, (_, kept, compared, mark) =>
    kept ? `logMove(${mark}, ${from}, ${kept}, 0 == 0)` : `logMove(${mark}, ${from}, ${compared}, ${compared} == y)`,
  );
  const printed = printedBy(language, withLogger(language, unmarked(logging)), [input]) ?? "";
  return Array.from(printed.matchAll(/^# (\S+) (\S+) (\S+)$/gm), ([, ...values]) => values.map(Number));
}

/** The pairs of values between which it went on that input, the lower first, as "2 4". */
export const movesMade = (...run) => new Set(logOf(...run).map(([, ...pair]) => pair.sort((a, b) => a - b).join(" ")));

/**
 * Each move that it kept, as "2 4", sorted. A look at a cell keeps nothing. Marks that log the same pair stand for the
 * same move, as in marking a value and queueing it, unless they spell out unlike arithmetic.
 */
export function movesKept(program, marked, input) {
  const isLook = (mark) => marked[mark] === "«" && /(\|\||&&|and|or) !?\w+\[$/.test(marked.slice(0, mark));
  const arithmeticAt = (mark) => /^«[^»]* [^»]*»/.exec(marked.slice(mark))?.[0];
  const [byMark, byMove] = [{}, {}];
  for (const [mark, from, to] of logOf(program, marked, input).filter(([one]) => !isLook(one))) {
    const [own, move] = [`${from} ${to}:${mark}`, `${from} ${to}:${arithmeticAt(mark)}`];
    byMark[own] = (byMark[own] ?? 0) + 1;
    byMove[move] = Math.max(byMove[move] ?? 0, byMark[own]);
  }
  return Object.entries(byMove)
    .flatMap(([move, count]) => Array(count).fill(move.split(":")[0]))
    .sort();
}
