// Gets a program past what the compiler has refused in it, so that it can be judged. Every line keeps its number.

import { after, applied, blank, type Code, type Node, namesIn, replace, type Splice } from "../../program/index.ts";
import type { Note } from "../../report/index.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { headerLacking, isTaken } from "./headers.ts";
import { isZero } from "./pitfalls.ts";
import { type Token, tokensOf } from "./tokens.ts";

export const RENAMED = "_minops";

const CLASH = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)/;

/** The source is unchanged if there is nothing to adapt. The notes are on what the judge would refuse too. */
export function adapted(code: Code, diagnostics: Diagnostic[]): { source: string; notes: Note[] } {
  const sizes = diagnostics.filter(({ message }) => message.includes("[-Wvla"));
  const arrays = [...new Set(sizes.flatMap((size) => arrayWithValuesAt(code, size)))];
  // Every standard header is in view here, so a name may clash with one that the program never included.
  const clashes = diagnostics.flatMap(({ message, line }) => {
    const [, ambiguous, redefined] = CLASH.exec(message) ?? [];
    const subject = ambiguous ?? redefined;
    return subject && !subject.endsWith(RENAMED) ? { reason: "clash" as const, line, subject } : [];
  });
  const hasErrors = diagnostics.some(({ isError }) => isError);
  const splices = hasErrors ? [...arrays.flatMap((one) => filledAfterwards(code, one)), ...renames(code, clashes)] : [];
  const notes: Note[] = [
    ...arrays.map((node) => ({ reason: "sized-array" as const, line: code.lineOf(node) })),
    ...clashes.filter(({ subject }) => isTaken(code, subject) !== false),
  ];
  return { source: applied(code.source, splices), notes };
}

/** The library's own uses of those names stay: std::count, and the count of a set. */
function renames(code: Code, clashes: Note[]): Splice[] {
  const tokens = tokensOf(code);
  // Such as a constant named INFINITY, in a program that does not include the header with that macro.
  const macros = tokens.filter(({ text, after }) => /^[A-Z]\w* (=[^=]|\{)/.test(`${text} ${after}`));
  const enumerators = code.all("name").filter((one) => one.parent?.parent?.parent?.text.startsWith("enum "));
  const own = [...macros, ...enumerators].flatMap(({ text }) => (headerLacking(code, text) ? text : []));
  const names = [...clashes.map(({ subject }) => subject), ...own];
  const heads = new Set(code.all("function").map(({ word }) => word?.to));
  const declared = code.all("declaration").filter((one) => one.inside("class", "function")?.is("class"));
  const prototypes = declared.flatMap(({ declarators }) => declarators.filter((one) => one.is("other")));
  const isMethod = ({ isMember, after, from, to }: Token): boolean =>
    heads.has(to) || (after[0] === "(" && (isMember || prototypes.some((one) => one.from === from)));
  const renamed = tokens.filter((token) => names.includes(token.text) && !token.isQualified && !isMethod(token));
  return renamed.map((token) => replace(token, token.text + RENAMED));
}

/** As in `int dp[y + 1] = {0}`. The compiler says which sizes are variable, and its columns count bytes. */
function arrayWithValuesAt(code: Code, { line, column }: Diagnostic): Node<"assignment">[] {
  return code.all("assignment").filter(({ target, value }) => {
    if (!target.is("array") || !value.is("collection") || code.lineOf(target) !== line) return false;
    const lead = code.source.slice(code.source.lastIndexOf("\n", target.from) + 1, target.from);
    const start = new TextEncoder().encode(lead).length;
    return start < column && column <= start + target.to - target.from;
  });
}

/** What g++ makes of it: zeros, but for the first cells. */
function filledAfterwards({ source }: Code, { target, value, parent, to }: Node<"assignment">): Splice[] {
  const [{ name }] = namesIn(target);
  const cells = value.all().every((one) => one.is("collection") || isZero(one)) ? [] : value.children;
  if (!parent || (cells.length > 0 && target.all("array").length > 1)) return [];
  const assignments = cells.map(({ text }, i) => ` ${name}[${i}] = ${text.replaceAll("\n", " ")};`).join("");
  return [
    blank(source, { from: target.to, to }),
    after(parent, ` __builtin_memset(${name}, 0, sizeof ${name});${assignments}`),
  ];
}
