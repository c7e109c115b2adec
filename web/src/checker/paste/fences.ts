// Finds the code among Markdown's fenced blocks.

import { DEFINITION, type Lexicon } from "../program/index.ts";

const FENCE = /^[\s\u200b]*(?:`{3,}|~{3,})(?![`~])[^`]*$/;
/** What opens a comment or a string of several lines, and what closes it. */
const CLOSERS: Record<string, string> = { "/*": "*/", '"""': '"""', "'''": "'''" };
/** A type or a function at the top level. */
const HELPER = /^(?:def|class|struct|function) +[\p{L}\w]+/gmu;

/** The indexes of its first line and of the line after its last. */
export interface Block {
  from: number;
  to: number;
}

/** The indexes of the fences. One that stands in a comment or a string is a part of the code. */
export function fencesIn(lines: string[]): number[] {
  const signs = lines.flatMap((line, at) =>
    (FENCE.test(line) ? ["fence"] : (line.match(/\/\*|\*\/|"""|'''/g) ?? [])).map((sign) => ({ sign, at })),
  );
  const last = new Map(signs.map(({ sign }, i) => [sign, i]));
  const fences: number[] = [];
  let awaited: string | undefined;
  signs.forEach(({ sign, at }, i) => {
    if (awaited) awaited = awaited === sign ? undefined : awaited;
    else if (sign === "fence") fences.push(at);
    else if (fences.length % 2 === 0 && i < (last.get(CLOSERS[sign]) ?? 0)) awaited = CLOSERS[sign];
  });
  return fences;
}

export const blocksBetween = (fences: number[], end: number): Block[] =>
  fences.flatMap((fence, i) => (i % 2 ? [] : { from: fence + 1, to: fences[i + 1] ?? end }));

/** Telling a language may take a parse, so only this many of the last definitions are asked. */
const MOST_ASKED = 8;

/** The index of the last text that defines the solution or, failing that, speaks of it. It is -1 if none does. */
export function solutionAmong(texts: string[], isWanted: (text: string) => boolean): number {
  const defining = texts.flatMap((text, i) => (DEFINITION.test(text) ? i : [])).slice(-MOST_ASKED);
  const wanted = defining.length > 1 ? defining.findLast((i) => isWanted(texts[i])) : undefined;
  return wanted ?? defining.at(-1) ?? texts.findIndex((text) => text.includes("solution"));
}

/** Tells which lines of another block the solution needs: all of a helper that it uses, and earlier imports. */
export function neededBy(solution: string, { imports }: Lexicon): (text: string, isEarlier: boolean) => boolean[] {
  const words = new Set(solution.match(/[\p{L}\w]+/gu));
  const had = new Set([...solution.split("\n"), ...(solution.match(HELPER) ?? [])].map((one) => one.trim()));
  const isNew = (one: string): boolean => !had.has(one.trim()) && !!had.add(one.trim());
  return (text, isEarlier) => {
    const helpers = text.includes("solution") ? [] : (text.match(HELPER) ?? []);
    const isHelper = helpers.some((one) => words.has(one.replace(/\w+ +/, "")) && isNew(one));
    return text.split("\n").map((line) => (imports.test(line) ? (isEarlier || isHelper) && isNew(line) : isHelper));
  };
}
