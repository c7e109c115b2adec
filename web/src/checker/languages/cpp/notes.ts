// What the judge's clang++ may refuse, though the compiler here has taken it.

import type { Note } from "../../report/index.ts";
import type { Parsed } from "../syntax.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { Headers } from "./headers.ts";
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
  parsed: Parsed,
  diagnose: (prelude: string) => Promise<Diagnostic[]>,
): Promise<Note[]> {
  const headers = new Headers(parsed);
  const tokens = tokensOf(parsed).filter((token) => !isMember(token));
  const names = [...new Set(tokens.map(({ text }) => text))].filter((name) => headers.lacks(name));
  const hide = (name: string): string =>
    `#undef ${name}\n${/^([A-Z]|assert)/.test(name) ? "" : `#define ${name} minops_${name}\n`}`;
  const usesLong = tokens.some(({ text }) => text === "long" || text === "size_t");
  const emplaces = tokensOf(parsed).some(({ text }) => text.startsWith("emplace"));
  const diagnostics = names.length > 0 || usesLong || emplaces ? await diagnose(names.map(hide).join("")) : [];
  const missing = (subject: string, line: number, name = subject): Note | [] => {
    const header = headers.lacks(name);
    return header ? { reason: "include", line, subject, header } : [];
  };
  const ofLists = tokens.filter(({ text, after }) => /^(min|max)$/.test(text) && /^\(\s*\{/.test(after));
  return [
    ...diagnostics.flatMap(({ message, line }): Note | [] => {
      const mixed = MIXED_LONGS.exec(message)?.[0];
      return mixed ? { reason: "other-cpp", line, subject: mixed } : missing(HIDDEN.exec(message)?.[1] ?? "", line);
    }),
    ...notesInWarnings(diagnostics.filter(({ message }) => message.startsWith("aggregate"))),
    ...ofLists.flatMap((name) => missing(`${name.text}({…})`, parsed.lineOf(name), "min({})")),
    ...unseenClashes(parsed, headers),
  ];
}

/** The judge's headers have names that ours lack. It refuses the first use of such a global. */
function unseenClashes(parsed: Parsed, headers: Headers): Note[] {
  if (!parsed.root.children.some(({ text }) => /^using\s+namespace\s+std\b/.test(text))) return [];
  const globals = parsed.root.children
    .filter((node) => node.is("Declaration"))
    .flatMap(({ children }) => children.filter((one) => one.is("Identifier", "InitDeclarator", "ArrayDeclarator")))
    .map((variable) => variable.all("Identifier")[0]);
  const tokens = tokensOf(parsed).filter(
    (token) => !isMember(token) && !isQualified(token) && !token.before.endsWith("::"),
  );
  return globals.flatMap((global): Note | [] => {
    const use =
      global &&
      headers.takes(global.text) &&
      tokens.find(({ text, from }) => text === global.text && from > global.from);
    return use ? { reason: "clash", line: parsed.lineOf(use), subject: use.text } : [];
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
