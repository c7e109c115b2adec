// Code that is not finished yet: the judge's starter, and a BFS with gaps.

import type { Code, Language } from "../checker/index.ts";
import { masked } from "../checker/index.ts";
import { GAP_TITLES } from "../learn/solutions/comments.ts";
import { solutionsIn } from "../learn/solutions/index.ts";
import { STARTERS } from "../learn/solutions/starters.ts";

/** Of the gap whose title this line is, in either language, or -1. */
function gapTitled(line = ""): number {
  const comment = /^\s*(?:#|\/\/)\s*(\d.*)/.exec(line)?.[1].normalize("NFKC").trim();
  return comment ? GAP_TITLES.findIndex(({ en, ko }) => comment === en || comment === ko) : -1;
}

const indentOf = (line: string): string => line.slice(0, line.search(/\S/));

/** The tested BFS, with the line under each title left empty. */
export const skeletonOf = (language: Language): string =>
  solutionsIn(language)
    .bfs.split("\n")
    .map((line, i, lines) => (gapTitled(lines[i - 1]) < 0 ? line : indentOf(line)))
    .join("\n");

export interface Gap {
  /** From 0. */
  index: number;
  /** What the solution has there. */
  code: string;
  /** The one under its title, from 1, unless the learner has removed that. */
  line?: number;
  /** The text with that code in place. It is there only while nothing at all was written in the gap. */
  filled?: string;
}

export function gapsIn(text: string, language: Language): Gap[] {
  const solution = solutionsIn(language).bfs.split("\n");
  const lines = text.split("\n");
  const titles = lines.map((line) => gapTitled(line));
  return GAP_TITLES.map((_, index) => {
    const own = solution.findIndex((line) => gapTitled(line) === index);
    const [code, following] = solution.slice(own + 1).map((line) => line.trim());
    const at = titles.indexOf(index);
    if (at < 0) return { index, code };
    const next = lines.findIndex((line, i) => i > at && line.trim());
    const isEmpty = titles[next] === index + 1 || lines[next]?.trim() === following;
    const filled = [...lines.slice(0, at + 1), indentOf(lines[at]) + code, ...lines.slice(next)].join("\n");
    return { index, code, line: at + 2, filled: isEmpty ? filled : undefined };
  });
}

/** The words that a starter may have in any number. Its parameters stand once each. */
const STARTERS_WORDS = new Set(`${Object.values(STARTERS)} let const pass`.match(/\w+/g));

/** It holds no more than a starter does, comments and imports aside. */
export function isUnwritten({ source, language: { lexicon } }: Code): boolean {
  const lines = masked(source, lexicon).split("\n");
  // Code may follow an import on its line.
  const code = lines.map((line) => (lexicon.imports.test(line) ? line.replace(/^[^;]*/, "") : line));
  const words = code.join("\n").match(/[\p{L}\w"]+/gu) ?? [];
  const uses = words.filter((word) => /^[xyn]$/.test(word));
  return words.every((word) => STARTERS_WORDS.has(word)) && new Set(uses).size === uses.length;
}
