// Where clang for wasm differs from the judge's compiler, the source is adapted. Every line keeps its number.

import { applied, blank } from "../../syntax/edits.ts";
import { Syntax } from "../../syntax/tree.ts";
import { grammar } from "./grammar.ts";

const LONG = /(?<!\blong\s+)\blong\b(?!\s+(?:long|double)\b)/g;

export const usesLong = (source: string): boolean => widened(source) !== source;

/** A long has 64 bits there, and 32 here. */
export function widened(source: string): string {
  return source
    .replace(LONG, "long long")
    .replace(/\b(U?)LONG_(MAX|MIN)\b/g, "$1LLONG_$2")
    .replace(/\b(\d+[uU]?)[lL]\b/g, "$1LL");
}

/** Every standard header is in view here, so a global may clash with one that the program never included. */
export function clashesIn(errors: string): string[] {
  const clash = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)/g;
  return Array.from(errors.matchAll(clash), (match) => match[1] ?? match[2]);
}

export function renamed(source: string, names: Iterable<string>): string {
  let text = source;
  for (const name of names)
    text = text.replace(
      new RegExp(`(?<!(?:\\.|->|\\bstd\\s*::|include\\s*<)\\s*)\\b${name}\\b`, "g"),
      `${name}_minops`,
    );
  return text;
}

export const withOwnNames = (message: string): string => message.replaceAll("_minops", "");

/** g++ takes `int dp[y + 1] = {0};`, which clang refuses. It means the same for an array of any size. */
export function withZeroedArrays(source: string): string {
  return source.replace(
    /\b(\w+)(\s*\[[^\];=]*[a-z][^\];=]*\])\s*=?\s*\{\s*(?:0|false)?\s*,?\s*\}\s*;/g,
    (whole, name, size, at) =>
      // Only inside a function, where the line is indented.
      /^[ \t]/.test(source.slice(source.lastIndexOf("\n", at) + 1)) && !whole.includes("\n")
        ? `${name}${size}; __builtin_memset(${name}, 0, sizeof ${name});`
        : whole,
  );
}

/** A global that is set by a call of solution is a test of the learner's own, and would run first. */
export function withoutOwnTests(source: string): string {
  const syntax = new Syntax(grammar, source);
  const globals = syntax.calls("solution").flatMap(({ node }) => {
    const declaration = node.inside("Declaration", "FunctionDefinition", "LambdaExpression");
    return declaration?.is("Declaration") && declaration.parent === syntax.root ? [declaration] : [];
  });
  // Their main may read it, so it stays declared.
  return applied(
    source,
    globals.flatMap((node) =>
      node
        .all("CallExpression")
        .slice(0, 1)
        .map((call) => blank(call, "0")),
    ),
  );
}

export function callOf(source: string): string {
  const owner = /\b(?:class|struct)\s+(Solution)\b/.exec(source)?.[1];
  return owner ? `${owner}().solution` : "solution";
}
