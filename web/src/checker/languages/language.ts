// All that the checker needs of a language. Nothing outside a language's own folder asks which one it has.

import type { Code, Dialect, Spelling } from "../program/index.ts";
import type { Executable } from "../sandbox/protocol.ts";

export const SAMPLES = ["greedy", "stack", "shift", "global"] as const;
export type Sample = (typeof SAMPLES)[number];

export interface Language extends Dialect<Code> {
  /** Text that shows this language beyond doubt. */
  sign: RegExp;
  /** Faulty solutions to try. */
  samples: Record<Sample, string>;
  /** How it runs in the page. */
  toolchain: Toolchain;
}

/** The part of a spelling that C's descendants share. */
export const BRACES: Omit<Spelling, "terms" | "set" | "rivals"> = {
  indent: "    ",
  equals: "==",
  differs: "!=",
  and: "&&",
  or: "||",
  not: "!",
  divide: "/",
  nothing: "{}",
  least: "Math.min",
  declare: (name, value) => `int ${name} = ${value};`,
  statement: (code) => `${code};`,
  truth: "true",
  hasAny: (container) => [`${container}.size() > 0`],
  whileHead: (condition) => `while (${condition})`,
  when: (condition, statement) => `if (${condition}) ${statement}`,
  either: (condition, then, otherwise) => `${condition} ? ${then} : ${otherwise}`,
};

export interface Compilers {
  /** Messages of what it makes have the source's own line numbers. Throws Unusable. */
  compile(code: Code): Promise<Executable>;
  /** One executable for the first program and its mutants. A batch's `variant` chooses among those that are usable. */
  compileVariants(codes: Code[]): Promise<{ executable: Executable; usable: boolean[] }>;
}

export interface Toolchain {
  /** The runtime's name and version. */
  version(): string;
  /** How long one call may take on the machine of docs/measurements.md. */
  callLimitMs: number;
  /** The sum of y over the large cases that shrinking may try: some seconds' worth of a DP. */
  shrinkingBudget: number;
  /** How many times as long as compiled code it takes on the judge, if that is far more. */
  judgeSlowness?: number;
  /** A sound solution, and how many times its time on the widest input a call may take at least. */
  reference?: { source: string; times: number };
  /** It needs so much memory that a phone may end the tab. */
  isHeavy?: boolean;
  /** Whether this browser can run it, if not every one can. */
  isSupported?(): boolean;
  /** It would open without its archive. */
  isLoaded(): boolean;
  /** The compiler is the caller's until the signal ends. */
  open(fetchArchive: () => Promise<ArrayBuffer>, signal: AbortSignal): Promise<Compilers>;
}
