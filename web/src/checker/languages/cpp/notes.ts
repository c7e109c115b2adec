// What the judge's clang++ may refuse, though the compiler here has taken it.

import type { Syntax } from "../../program/tree.ts";
import type { Note } from "../../report/report.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { Library } from "./library.ts";
import { isMember, isQualified, tokensOf } from "./tokens.ts";

/** Errors there are warnings here, so that the program still gets its verdict. */
export const WARNINGS = [
  "-Wvla",
  "-Wpre-c++20-compat",
  "-Wc++20-extensions",
  "-Wno-error=c++11-narrowing",
  "-Wno-error=register",
];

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
  syntax: Syntax,
  diagnose: (prelude: string) => Promise<Diagnostic[]>,
): Promise<Note[]> {
  const library = new Library(syntax);
  const tokens = tokensOf(syntax).filter((token) => !isMember(token));
  const names = [...new Set(tokens.map(({ text }) => text))].filter((name) => library.lacks(name));
  const hide = (name: string): string =>
    `#undef ${name}\n${/^([A-Z]|assert)/.test(name) ? "" : `#define ${name} minops_${name}\n`}`;
  const usesLong = tokens.some(({ text }) => text === "long" || text === "size_t");
  const emplaces = syntax.calls("emplace", "emplace_back", "emplace_front").length > 0;
  const diagnostics = names.length > 0 || usesLong || emplaces ? await diagnose(names.map(hide).join("")) : [];
  const missing = (subject: string, line: number, name = subject): Note | [] => {
    const header = library.lacks(name);
    return header ? { reason: "include", line, subject, header } : [];
  };
  const ofLists = syntax
    .calls("min", "max")
    .filter(({ receiver, args }) => !receiver && args[0]?.is("InitializerList"));
  return [
    ...diagnostics.flatMap(({ message, line }): Note | [] => {
      const mixed = MIXED_LONGS.exec(message)?.[0];
      return mixed ? { reason: "other-cpp", line, subject: mixed } : missing(HIDDEN.exec(message)?.[1] ?? "", line);
    }),
    ...notesInWarnings(diagnostics.filter(({ message }) => message.startsWith("aggregate"))),
    ...ofLists.flatMap(({ name }) => missing(`${name.text}({…})`, syntax.lineOf(name), "min({})")),
    ...unseenClashes(syntax, library),
  ];
}

/** The judge's headers have names that ours lack. It refuses the first use of such a global. */
function unseenClashes(syntax: Syntax, library: Library): Note[] {
  if (!syntax.root.children.some(({ text }) => /^using\s+namespace\s+std\b/.test(text))) return [];
  const globals = syntax.root.children
    .filter((node) => node.is("Declaration"))
    .flatMap(({ children }) => children.filter((one) => one.is("Identifier", "InitDeclarator", "ArrayDeclarator")))
    .map((variable) => variable.all("Identifier")[0]);
  const tokens = tokensOf(syntax).filter(
    (token) => !isMember(token) && !isQualified(token) && !token.before.endsWith("::"),
  );
  return globals.flatMap((global): Note | [] => {
    const use =
      global &&
      library.takes(global.text) &&
      tokens.find(({ text, from }) => text === global.text && from > global.from);
    return use ? { reason: "clash", line: syntax.lineOf(use), subject: use.text } : [];
  });
}

/** One for each header and for each name: the first of them in this order. */
export function distinct(notes: Note[]): Note[] {
  const keyOf = ({ reason, header, subject, line }: Note): string =>
    header ?? (reason === "clash" ? `${subject}` : `${reason} ${line}`);
  const inOrder = [
    ...notes.filter(({ header }) => !header),
    ...notes.filter(({ header }) => header).sort((a, b) => a.line - b.line),
  ];
  return inOrder.filter((note, i) => inOrder.findIndex((other) => keyOf(other) === keyOf(note)) === i);
}
