// What the judge's clang++ may refuse, though the compiler here has taken it.

import type { Code } from "../../program/index.ts";
import type { Note } from "../../report/index.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { headerLacking, isTaken } from "./headers.ts";
import { tokensOf } from "./tokens.ts";

/** Errors there are warnings here, so that the program still gets its verdict. */
export const WARNINGS = "-Wvla -Wpre-c++20-compat -Wc++20-extensions -Wno-error=c++11-narrowing -Wno-error=register";

const NARROWING = /\[-Wc\+\+11-narrowing/;
const TOO_NEW = /\[-W(register|c\+\+2[36c]-extensions)\]|^captured structured bindings|^aggregate initialization/;
const HIDDEN = /^(?:use of undeclared \w+|unknown type name|no \w+ named(?!.* in '))\s'(?:minops_)?(\w+)'/;
const MIXED_LONGS = /conflicting types .*\('(unsigned )?long( long)?' vs\. '(unsigned )?long( long)?'\)/;

export function notesInWarnings(diagnostics: Diagnostic[]): Note[] {
  return diagnostics.flatMap(({ message, line }): Note | [] => {
    const [subject] = message.split(/ \[-W|\n/);
    if (NARROWING.test(message)) return { reason: "narrowing", line };
    return TOO_NEW.test(message) ? { reason: "other-cpp", line, subject } : [];
  });
}

/**
 * Compiles it once more, with its own types and without the names that its headers would not give it. A name that the
 * program has made its own is not missed then. `diagnose` puts its argument before the source.
 */
export async function notesOnLibrary(
  code: Code,
  diagnose: (prelude: string) => Promise<Diagnostic[]>,
): Promise<Note[]> {
  const tokens = tokensOf(code).filter(({ isMember }) => !isMember);
  const names = [...new Set(tokens.map(({ text }) => text))].filter((name) => headerLacking(code, name));
  const hide = (name: string): string =>
    `#undef ${name}\n${/^([A-Z]|assert)/.test(name) ? "" : `#define ${name} minops_${name}\n`}`;
  const usesLong = tokens.some(({ text }) => text === "long" || text === "size_t");
  const emplaces = tokensOf(code).some(({ text }) => text.startsWith("emplace"));
  const diagnostics = names.length > 0 || usesLong || emplaces ? await diagnose(names.map(hide).join("")) : [];
  const missing = (subject: string, line: number, name = subject): Note | [] => {
    const header = headerLacking(code, name);
    return header ? { reason: "include", line, subject, header } : [];
  };
  const ofLists = tokens.filter(({ text, after }) => /^(min|max)$/.test(text) && /^\(\s*\{/.test(after));
  return [
    ...diagnostics.flatMap(({ message, line }): Note | [] => {
      const mixed = MIXED_LONGS.exec(message)?.[0];
      return mixed ? { reason: "other-cpp", line, subject: mixed } : missing(HIDDEN.exec(message)?.[1] ?? "", line);
    }),
    ...notesInWarnings(diagnostics.filter(({ message }) => message.startsWith("aggregate"))),
    ...ofLists.flatMap((name) => missing(`${name.text}({…})`, code.lineOf(name), "min({})")),
    ...unseenClashes(code),
  ];
}

/** The judge's headers have names that ours lack. It refuses the first use of such a global. */
function unseenClashes(code: Code): Note[] {
  if (!code.imports("using namespace std")) return [];
  return code.variables.flatMap(({ name, names, scope, statement }): Note | [] => {
    // As `::name` it is the global beyond doubt.
    const use = names.slice(1).find(({ from }) => !code.source.endsWith("::", from));
    const clashes = use && statement && scope === code.root && isTaken(code, name);
    return clashes ? { reason: "clash", line: code.lineOf(use), subject: name } : [];
  });
}

/** One for each header and for each name: the first of them in this order. */
export function distinct(notes: Note[]): Note[] {
  const keyOf = ({ reason, header, subject, line }: Note): string =>
    header ?? (reason === "clash" ? `${subject}` : `${reason} ${line}`);
  const inOrder = notes.toSorted((a, b) => (a.header ? a.line : 0) - (b.header ? b.line : 0));
  return inOrder.filter((note, i) => inOrder.findIndex((other) => keyOf(other) === keyOf(note)) === i);
}
