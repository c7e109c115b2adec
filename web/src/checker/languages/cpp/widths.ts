// On the judge, long and size_t have 64 bits. Here they have 32, so the source gets wider types in their place.

import { applied, replace, type Splice } from "../../program/index.ts";
import type { Parsed } from "../syntax.ts";
import { type Token, tokensOf } from "./tokens.ts";

const WIDER: [RegExp, string][] = [
  [/^(size_t|uintptr_t|uint_fast(16|32)_t)$/, "uint64_t"],
  [/^(ssize_t|ptrdiff_t|intptr_t|int_fast(16|32)_t)$/, "int64_t"],
  [/^(U?)LONG_(MAX|MIN)$/, "$1LLONG_$2"],
  [/^(SIZE|UINTPTR)_MAX$/, "ULLONG_MAX"],
  [/^(SSIZE|PTRDIFF|INTPTR)_(MAX|MIN)$/, "LLONG_$2"],
  [/^(0x[\da-f']+|0b[01']+|[\d']+)(u?)l(u?)$/i, "$1$2LL$3"],
  [/^(__builtin_(clz|ctz|ffs|popcount|parity)|stou?|strtou?|ato)l$/, "$1ll"],
  [/^l(abs|round)$/, "ll$1"],
  [/^to_ulong$/, "to_ullong"],
];

/** What may stand between the words of one type, as in `long unsigned long`. */
const TYPE_WORD = /^(long|double|int|signed|unsigned|const|volatile)$/;

function wordsOfType(source: string, tokens: Token[], at: number): string[] {
  const joins = (left?: Token, right?: Token): boolean =>
    !!left &&
    !!right &&
    [left, right].every(({ text }) => TYPE_WORD.test(text)) &&
    /^[ \t]*$/.test(source.slice(left.to, right.from));
  let [first, last] = [at, at];
  while (joins(tokens[first - 1], tokens[first])) first--;
  while (joins(tokens[last], tokens[last + 1])) last++;
  return tokens.slice(first, last + 1).map(({ text }) => text);
}

/** Every line keeps its number. */
export function widened(parsed: Parsed): string {
  const tokens = tokensOf(parsed);
  const splices = tokens.flatMap((token, at): Splice | [] => {
    if (token.text === "long") {
      const words = wordsOfType(parsed.plain, tokens, at);
      if (words.filter((word) => word === "long" || word === "double").length > 1) return [];
      // long(x) takes a type of one word.
      return replace(token, words.length === 1 && token.after.startsWith("(") ? "int64_t" : "long long");
    }
    const [narrow, wide] = WIDER.find(([pattern]) => pattern.test(token.text)) ?? [];
    return narrow && wide ? replace(token, token.text.replace(narrow, wide)) : [];
  });
  return applied(parsed.source, splices);
}

/** It names a size of the library's, which cannot be widened, or has a format for a type that has been. */
export function leansOnLibraryWidths(parsed: Parsed): boolean {
  const formats = parsed.root
    .all("CallExpression")
    .some(({ text }) => /^(std::)?s(n?print|scan)f\b.*%\d*[lz][diux]/s.test(text));
  return formats || tokensOf(parsed).some(({ text }) => /^(size_type|difference_type|max_size)$/.test(text));
}
