// All that the checker needs of a language. Nothing outside a language's own folder asks which one it has.

import type { Splice, Wrap } from "../program/splices.ts";
import type { Grammar, Node, Syntax } from "../program/tree.ts";
import type { Executable } from "../sandbox/protocol.ts";
import type { Lexicon } from "./lexicon.ts";

/** A source with its language. */
export type Code = Syntax<Language>;

export const SAMPLES = ["greedy", "stack", "shift", "global"] as const;
export type Sample = (typeof SAMPLES)[number];

export interface Language extends Grammar {
  name: string;
  /** Text that shows this language beyond doubt. */
  sign: RegExp;
  lexicon: Lexicon;
  spelling: Spelling;
  idioms: Idioms;
  /** Faulty solutions to try. */
  samples: Record<Sample, string>;
  /** How it runs in the page. */
  toolchain: Toolchain;
}

/** What advice calls the things that it speaks of. */
export type Terms = Record<"queue" | "set" | "largest" | "shift", string>;

/** How to write what a repair adds. */
export interface Spelling {
  terms: Terms;
  indent: string;
  equals: string;
  differs: string;
  and: string;
  or: string;
  not: string;
  /** What follows `else` where it has a condition, or the word for both. */
  elseIf: string;
  /** Matches each name for infinity or the largest integer. */
  infinity: RegExp;
  statement(code: string): string;
  /** The statement that does nothing. */
  nothing: string;
  /** The function for the less of two numbers. */
  least: string;
  /** Makes a variable for a whole number. */
  declare(name: string, value: string): string;
  /** A set of whole numbers, and any line that the top of the source needs for it. */
  set(name: string): { declaration: string; has(value: string): string; add(value: string): string; needs?: string };
  /** Words that do the opposite of each other, or are often confused. */
  rivals: string[][];
  /** What goes around a value so that it first calls `minopsTick`, where its `or` cannot do that. */
  ticking?: [open: string, close: string];
  when(condition: string, statement: string): string;
  either(condition: string, then: string, otherwise: string): string;
}

/** The part of a spelling that C's descendants share. */
export const BRACES: Omit<Spelling, "terms" | "infinity" | "set" | "rivals"> = {
  indent: "    ",
  equals: "==",
  differs: "!=",
  and: "&&",
  or: "||",
  not: "!",
  elseIf: "else if",
  nothing: "{}",
  least: "Math.min",
  declare: (name, value) => `int ${name} = ${value};`,
  statement: (code) => `${code};`,
  when: (condition, statement) => `if (${condition}) ${statement}`,
  either: (condition, then, otherwise) => `${condition} ? ${then} : ${otherwise}`,
};

/** It may leave gaps where something turned out not to match. */
export type Finder = (syntax: Syntax) => (Node | undefined | false)[];

/** How the language does what solutions do. Causes are written in these terms. */
export interface Idioms {
  /** The lists that are changed at the front, searched from end to end, and sorted. */
  shiftedLists: Finder;
  searchedLists: Finder;
  sortedLists: Finder;
  /** What shows that a list gives its newest value first. */
  stacks: Finder;
  /** The sizes of arrays and the ends of ranges: each must be one more than the last index. */
  sizes: Finder;
  /** The numbers that counting loops start from, and any that they stop at without a comparison. */
  loopLimits: Finder;
  /** The methods that take a value out of a list: from its back, and from its front. */
  pops: string[];
  shifts: string[];
  /** Makes a list a queue, and that call a take of its oldest value. */
  toQueue(syntax: Syntax, list: string, take: Node): Splice[];
  toSet(syntax: Syntax, list: string): Splice[];
  /** Ways to take the values of the set `seen` out of a level, and add the rest to it. Each is a list of statements. */
  dropSeen?(level: string, seen: string): string[][];
  /** Where the language does not do what a line seems to say, and the edits that make it do that. */
  pitfalls?(syntax: Syntax): Mend[];
  globals(syntax: Syntax): Global[];
  /** Nothing else outlasts a call, as a default argument or a static local can. */
  onlyGlobalsKeepState?: boolean;
}

export interface Mend {
  /** Where the fault would be. */
  at: Node;
  edits: Splice[];
  /** How much of a change it is to a reader, from 1 for one sign or word. */
  size?: number;
}

/** A variable that outlasts a call. */
export interface Global {
  declaration: Node;
  /** The statements that give it its first value again. */
  reset: string[];
  /** What must change in the declaration for that. */
  edits?: Splice[];
}

export interface Compilers {
  /** Messages of what it makes have the source's own line numbers. Throws Unusable. */
  compile(source: string): Promise<Executable>;
  /** One executable for several edits of the first source. A batch's `variant` chooses among those that are usable. */
  compileVariants(sources: string[]): Promise<{ executable: Executable; usable: boolean[] }>;
}

export interface Toolchain {
  /** The runtime's name and version. */
  version(): string;
  /** How long one call may take on the machine of docs/measurements.md. */
  callLimitMs: number;
  /** The sum of y over the large cases that shrinking may try: some seconds' worth of a DP. */
  shrinkingBudget: number;
  /** A sound solution, and how many times its time on the widest input a call may take at least. */
  reference?: { source: string; times: number };
  /** The calls that report each step to the recorder. None, if the runtime does that by itself. */
  stepCalls?(code: Syntax): Wrap[];
  /** It needs so much memory that a phone may end the tab. */
  isHeavy?: boolean;
  /** Whether this browser can run it, if not every one can. */
  isSupported?(): boolean;
  /** It would open without its archive. */
  isLoaded(): boolean;
  /** The compiler is the caller's until the signal ends. */
  open(fetchArchive: () => Promise<ArrayBuffer>, signal: AbortSignal): Promise<Compilers>;
}
