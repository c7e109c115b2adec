// Gets a program past what the compiler has refused in it, so that it can be judged. Every line keeps its number.

import { after, applied, blank, replace, type Splice } from "../../program/splices.ts";
import type { Node, Syntax } from "../../program/tree.ts";
import type { Note } from "../../report/report.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { Library } from "./library.ts";
import { isMember, isQualified, tokensOf } from "./tokens.ts";

export const RENAMED = "_minops";

const CLASH = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)/;
const ZEROS = /^([{}\s,0]|false)*$/;

/** The source is unchanged if there is nothing to adapt. The notes are on what the judge would refuse too. */
export function adapted(syntax: Syntax, diagnostics: Diagnostic[]): { source: string; notes: Note[] } {
  const library = new Library(syntax);
  const arrays = sizedArraysWithValues(syntax, diagnostics);
  // Every standard header is in view here, so a name may clash with one that the program never included.
  const clashes = diagnostics.flatMap(({ message, line }) => {
    const [, ambiguous, redefined] = CLASH.exec(message) ?? [];
    const subject = ambiguous ?? redefined;
    return subject && !subject.endsWith(RENAMED) ? { reason: "clash" as const, line, subject } : [];
  });
  const hasErrors = diagnostics.some(({ isError }) => isError);
  const names = [...clashes.map(({ subject }) => subject), ...ownMacroNames(syntax, library)];
  const edits = hasErrors ? [...arrays.flatMap(filledAfterwards), ...renames(syntax, names)] : [];
  const notes: Note[] = [
    ...arrays.map((node) => ({ reason: "sized-array" as const, line: syntax.lineOf(node) })),
    ...clashes.filter(({ subject }) => library.takes(subject) !== false),
  ];
  return { source: applied(syntax.source, edits), notes };
}

/** Such as a constant named INFINITY, in a program that does not include the header with that macro. */
function ownMacroNames({ root }: Syntax, library: Library): string[] {
  const declared = root.all("InitDeclarator", "Enumerator").map(({ children }) => children[0].text);
  return declared.filter((name) => /^[A-Z]/.test(name) && library.lacks(name));
}

/** The library's own uses of those names stay: std::count, and the count of a set. */
function renames(syntax: Syntax, names: string[]): Splice[] {
  const methods = syntax.root.all("FunctionDeclarator").flatMap((node) => node.child("FieldIdentifier")?.from ?? []);
  return tokensOf(syntax).flatMap((token) => {
    const isMethod = methods.includes(token.from) || (isMember(token) && token.after.startsWith("("));
    return names.includes(token.text) && !isMethod && !isQualified(token) ? replace(token, token.text + RENAMED) : [];
  });
}

/** As in `int dp[y + 1] = {0}`. The compiler says which sizes are variable. */
function sizedArraysWithValues(syntax: Syntax, diagnostics: Diagnostic[]): Node[] {
  const lines = syntax.source.split("\n");
  const sizes = diagnostics.filter(({ message }) => message.includes("[-Wvla"));
  return syntax.root.all("InitDeclarator").filter((node) => {
    const array = node.child("InitializerList") && node.children[0].all("ArrayDeclarator")[0];
    const line = array && syntax.lineOf(array);
    if (!line) return false;
    const start = array.from - (syntax.source.lastIndexOf("\n", array.from - 1) + 1);
    // Its columns count bytes.
    const column = new TextEncoder().encode(lines[line - 1].slice(0, start)).length;
    return sizes.some(
      (size) => size.line === line && column < size.column && size.column <= column + array.text.length,
    );
  });
}

/** What g++ makes of it: zeros, but for the first cells. */
function filledAfterwards(node: Node): Splice[] {
  const [declarator, values] = [node.children[0], node.child("InitializerList") as Node];
  const name = declarator.all("Identifier")[0].text;
  const cells = ZEROS.test(values.text) ? [] : values.children;
  if (!node.parent || (cells.length > 0 && declarator.all("ArrayDeclarator").length > 1)) return [];
  const assignments = cells.map(({ text }, i) => ` ${name}[${i}] = ${text.replaceAll("\n", " ")};`).join("");
  const initialiser = { from: declarator.to, to: node.to, text: node.text.slice(declarator.text.length) };
  return [blank(initialiser), after(node.parent, ` __builtin_memset(${name}, 0, sizeof ${name});${assignments}`)];
}
