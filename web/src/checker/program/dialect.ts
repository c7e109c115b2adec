// What the model of a program needs of its language. Only code.ts can name the class `Code`, so here it is a parameter.

import type { Edit } from "./edits.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Node, Variable } from "./nodes.ts";
import type { Operations } from "./scopes.ts";
import type { Splice, Wrap } from "./splices.ts";
import type { Reading } from "./tree.ts";

export interface Dialect<Code> extends Reading {
  name: string;
  lexicon: Lexicon;
  library: Library<Code>;
  spelling: Spelling;
  idioms: Idioms<Code>;
  /** The calls that report each step to the recorder. None, if the runtime does that by itself. */
  stepCalls?(code: Code): Wrap[];
}

/** It may leave gaps where something turned out not to match. */
type Finder<Code> = (code: Code) => (Node | undefined | false)[];

/** What its library does. The finders are for what a name alone does not show. */
export interface Library<Code> {
  operations: Operations;
  /** The lists that are changed at the front, searched from end to end, sorted, and read newest first. */
  lists: Record<"shifted" | "searched" | "sorted" | "stacked", Finder<Code>>;
  /** The sizes of arrays, beside those of the calls that allocate and of the nodes for arrays. */
  sizes?: Finder<Code>;
  /** With what it holds just now, that container's order depends on the runtime. */
  hasOwnOrder?(variable: Variable, shown: { text: string; cells?: { key?: string }[] }): boolean;
}

/** What advice calls the things that it speaks of. */
export type Terms = Record<"queue" | "set" | "largest" | "shift", string>;

/** The line that imports something, and the imports that provide the same. */
type Import = [line: string, ...providers: string[]];

/** How to write what an edit adds. */
export interface Spelling {
  terms: Terms;
  indent: string;
  equals: string;
  differs: string;
  and: string;
  or: string;
  not: string;
  /** The sign that divides whole numbers, as far as the language has one. */
  divide: string;
  statement(code: string): string;
  /** The statement that does nothing. */
  nothing: string;
  /** The function for the less of two numbers. */
  least: string;
  /** Makes a variable for a whole number. */
  declare(name: string, value: string): string;
  /** A set for whole numbers like that one. */
  set(
    name: string,
    like?: Node,
  ): { declaration: string; has(value: string): string; add(value: string): string; needs?: Import };
  /** The method that writes to a map, where an index does not. */
  put?: string;
  /** Groups of words that do the opposite of each other or are often confused, with commas between the groups. */
  rivals: string;
  /** What goes around a value so that it first calls `minopsTick`, where its `or` cannot do that. */
  ticking?: [open: string, close: string];
  /** The statement by which a function sets a variable from outside it, where that needs one. */
  outer?(name: string, isGlobal: boolean): string;
  truth: string;
  /** The conditions of which one says that this container is not empty. */
  hasAny(container: string): string[];
  whileHead(condition: string): string;
  when(condition: string, statement: string): string;
  either(condition: string, then: string, otherwise: string): string;
}

/** The changes that each language makes in its own way. */
export interface Idioms<Code> {
  /** Makes a list a queue, and that call a take of its oldest value. */
  toQueue(code: Code, list: Node, take: Node<"call">): Splice[];
  /** Not in C++, where std::find is as slow on a set. */
  toSet?(code: Code, list: Node): Splice[];
  /** Ways to take the values of the set `seen` out of a level, and add the rest to it. Each is a list of statements. */
  dropSeen?(level: string, seen: string): string[][];
  /** Lets a recursion go as deep as the problem needs, where a program can ask for that. */
  deepen?(code: Code): Splice[];
  /** Where the language does not do what a line seems to say, the edits that make it do that. */
  pitfalls?(code: Code): Edit[];
  /** The statements that give a global its first value again, and what must change in its declaration for that. */
  reset(code: Code, global: Variable): { statements: string[]; splices?: Splice[] } | undefined;
  /** Nothing else outlasts a call, as a default argument or a static local can. */
  onlyGlobalsKeepState?: boolean;
}
