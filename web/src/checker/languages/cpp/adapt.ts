// Gets a program past what the compiler has refused in it, so that it can be judged. Every line keeps its number.

import { after, applied, blank, replace, type Splice } from "../../program/index.ts";
import type { Note } from "../../report/index.ts";
import type { Parsed, Syntax } from "../syntax.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { Headers } from "./headers.ts";
import { isMember, isQualified, tokensOf } from "./tokens.ts";

export const RENAMED = "_minops";

const CLASH = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)/;
const ZEROS = /^([{}\s,0]|false)*$/;

/** The source is unchanged if there is nothing to adapt. The notes are on what the judge would refuse too. */
export function adapted(parsed: Parsed, diagnostics: Diagnostic[]): { source: string; notes: Note[] } {
  const headers = new Headers(parsed);
  const arrays = sizedArraysWithValues(parsed, diagnostics);
  // Every standard header is in view here, so a name may clash with one that the program never included.
  const clashes = diagnostics.flatMap(({ message, line }) => {
    const [, ambiguous, redefined] = CLASH.exec(message) ?? [];
    const subject = ambiguous ?? redefined;
    return subject && !subject.endsWith(RENAMED) ? { reason: "clash" as const, line, subject } : [];
  });
  const hasErrors = diagnostics.some(({ isError }) => isError);
  const names = [...clashes.map(({ subject }) => subject), ...ownMacroNames(parsed, headers)];
  const splices = hasErrors
    ? [...arrays.flatMap((one) => filledAfterwards(parsed, one)), ...renames(parsed, names)]
    : [];
  const notes: Note[] = [
    ...arrays.map((node) => ({ reason: "sized-array" as const, line: parsed.lineOf(node) })),
    ...clashes.filter(({ subject }) => headers.takes(subject) !== false),
  ];
  return { source: applied(parsed.source, splices), notes };
}

/** Such as a constant named INFINITY, in a program that does not include the header with that macro. */
function ownMacroNames({ root }: Parsed, headers: Headers): string[] {
  const declared = root.all("InitDeclarator", "Enumerator").map(({ children }) => children[0].text);
  return declared.filter((name) => /^[A-Z]/.test(name) && headers.lacks(name));
}

/** The library's own uses of those names stay: std::count, and the count of a set. */
function renames(parsed: Parsed, names: string[]): Splice[] {
  const methods = parsed.root.all("FunctionDeclarator").flatMap((node) => node.child("FieldIdentifier")?.from ?? []);
  return tokensOf(parsed).flatMap((token) => {
    const isMethod = methods.includes(token.from) || (isMember(token) && token.after.startsWith("("));
    return names.includes(token.text) && !isMethod && !isQualified(token) ? replace(token, token.text + RENAMED) : [];
  });
}

/** As in `int dp[y + 1] = {0}`. The compiler says which sizes are variable. */
function sizedArraysWithValues(parsed: Parsed, diagnostics: Diagnostic[]): Syntax[] {
  const lines = parsed.source.split("\n");
  const sizes = diagnostics.filter(({ message }) => message.includes("[-Wvla"));
  return parsed.root.all("InitDeclarator").filter((node) => {
    const array = node.child("InitializerList") && node.children[0].all("ArrayDeclarator")[0];
    const line = array && parsed.lineOf(array);
    if (!line) return false;
    const start = array.from - (parsed.source.lastIndexOf("\n", array.from - 1) + 1);
    // Its columns count bytes.
    const column = new TextEncoder().encode(lines[line - 1].slice(0, start)).length;
    return sizes.some(
      (size) => size.line === line && column < size.column && size.column <= column + array.text.length,
    );
  });
}

/** What g++ makes of it: zeros, but for the first cells. */
function filledAfterwards({ source }: Parsed, node: Syntax): Splice[] {
  const [declarator, values] = [node.children[0], node.child("InitializerList") as Syntax];
  const name = declarator.all("Identifier")[0].text;
  const cells = ZEROS.test(values.text) ? [] : values.children;
  if (!node.parent || (cells.length > 0 && declarator.all("ArrayDeclarator").length > 1)) return [];
  const assignments = cells.map(({ text }, i) => ` ${name}[${i}] = ${text.replaceAll("\n", " ")};`).join("");
  return [
    blank(source, { from: declarator.to, to: node.to }),
    after(node.parent, ` __builtin_memset(${name}, 0, sizeof ${name});${assignments}`),
  ];
}
