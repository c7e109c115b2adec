// In the compiler's worker: takes sources to class files, around what this javac and its library cannot do.

import type { Files } from "../../../load/archive.ts";
import type { Note, Unusable } from "../../report/index.ts";
import { withAsciiNames, withOwnNames } from "./ascii-names.ts";
import { withExactFractions } from "./fractions.ts";
import { readClass } from "./jvm/class-file.ts";
import { Jvm } from "./jvm/machine.ts";
import { lackingIn, withoutLackingImports } from "./lacking.ts";
import { Names } from "./names.ts";
import { newerUses } from "./newer.ts";
import type { Complaint, Javac, JavaRuntime } from "./runtime.ts";
import list from "./support/List.java?text";
import point from "./support/Point.java?text";
import watch from "./support/Watch.java?text";

/** Our own classes, each with the sign of a source that needs it. */
const SUPPORT: [path: string, source: string, sign: RegExp][] = [
  ["minops/Watch", watch, /minops\.Watch/],
  ["java/awt/Point", point, /java\.awt\b/],
  ["java/awt/List", list, /java\.awt\b/],
];
const LONGEST_MESSAGE = 500;

export interface Classes {
  /** For each source, if it compiled. */
  programs: (Uint8Array[] | undefined)[];
  /** What they need beside the JDK. */
  support: Files;
}

/** `crash` is what javac threw. */
export type Built = { classes: Classes } | { judgement: Unusable["judgement"] } | { crash: string };

export interface Builder {
  build(source: string): Promise<Built>;
  /** Each source is in the package v0, v1… by its place. Those that do not compile are left out. */
  buildAll(sources: string[]): Promise<Classes>;
  notesOn(program: Uint8Array[]): Note[];
}

type Result = ReturnType<Javac> & { crash?: string };

export async function startBuilder(files: Files, runtime: JavaRuntime): Promise<Builder> {
  let javac = await runtime.start(files);
  const names = new Names(
    files,
    SUPPORT.map(([path]) => path),
  );

  /** A source's file is named by its place. */
  async function compile(sources: [number, string][]): Promise<Result> {
    const own = sources.map(([place, source]) => [
      `v${place}/Solution.java`,
      withAsciiNames(withExactFractions(withoutLackingImports(source, names))),
    ]);
    const needed = SUPPORT.filter(([, , sign]) => sources.some(([, source]) => sign.test(source)));
    try {
      return javac(Object.fromEntries([...own, ...needed.map(([path, source]) => [`${path}.java`, source])]));
    } catch (error) {
      javac = await runtime.start(files);
      return { classes: {}, errors: [], crash: String(error) };
    }
  }

  function judgementIn(errors: Complaint[], source: string): Unusable["judgement"] {
    const lineOf = ({ line }: Complaint): number | undefined => (line > 0 ? line : undefined);
    for (const error of errors) {
      const lacking = lackingIn(error.message, source, names);
      if (lacking) return { verdict: "undecided", obstacle: "module", message: lacking, line: lineOf(error) };
    }
    const message = withOwnNames(errors[0].message).slice(0, LONGEST_MESSAGE);
    return { verdict: "invalid", reason: "syntax", message, line: lineOf(errors[0]) };
  }

  /** javac reports one stage's errors at a time, and writes nothing while there are any. */
  async function compileThoseThatCan(sources: [number, string][]): Promise<Files> {
    if (sources.length === 0) return {};
    const { classes, errors, crash } = await compile(sources);
    if (!crash && errors.length === 0) return classes;
    const rest = sources.filter(([place]) => !errors.some(({ file }) => file?.includes(`v${place}/`)));
    if (rest.length < sources.length || sources.length === 1)
      return compileThoseThatCan(sources.length > 1 ? rest : []);
    const half = sources.length >> 1;
    return {
      ...(await compileThoseThatCan(sources.slice(0, half))),
      ...(await compileThoseThatCan(sources.slice(half))),
    };
  }

  function sorted(classes: Files, prefixes: string[]): Classes {
    const all = Object.entries(classes);
    const support = all.filter(([name]) => SUPPORT.some(([path]) => name === `${path}.class`));
    const programs = prefixes.map((prefix) => {
      const own = all.filter((entry) => entry[0].startsWith(prefix) && !support.includes(entry));
      return own.length > 0 ? own.map(([, bytes]) => bytes) : undefined;
    });
    return { programs, support: Object.fromEntries(support) };
  }

  const machine = new Jvm(files, { print() {} });
  return {
    async build(source) {
      const { classes, errors, crash } = await compile([[0, source]]);
      if (crash) return { crash };
      return errors.length > 0 ? { judgement: judgementIn(errors, source) } : { classes: sorted(classes, [""]) };
    },
    async buildAll(sources) {
      const classes = await compileThoseThatCan([...sources.entries()]);
      return sorted(
        classes,
        sources.map((_, place) => `v${place}/`),
      );
    },
    notesOn(program) {
      const classes = program.map((bytes) => readClass(bytes, withOwnNames));
      return newerUses(classes, machine.load(classes), names);
    },
  };
}
