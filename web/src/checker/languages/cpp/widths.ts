// On the judge, long and size_t have 64 bits. Here they have 32, so the source gets wider types in their place.

import { applied, type Code, replace, type Splice } from "../../program/index.ts";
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

function wordsOfType(tokens: Token[], at: number): string[] {
  const joins = (left?: Token, right?: Token): boolean =>
    !!left && !!right && TYPE_WORD.test(left.text) && TYPE_WORD.test(right.text) && left.after.startsWith(right.text);
  let [first, last] = [at, at];
  while (joins(tokens[first - 1], tokens[first])) first--;
  while (joins(tokens[last], tokens[last + 1])) last++;
  return tokens.slice(first, last + 1).map(({ text }) => text);
}

/** Every line keeps its number. */
export function widened(code: Code): string {
  const tokens = tokensOf(code);
  const splices = tokens.flatMap((token, at): Splice | [] => {
    if (token.text === "long") {
      const words = wordsOfType(tokens, at);
      if (words.filter((word) => word === "long" || word === "double").length > 1) return [];
      // long(x) takes a type of one word.
      return replace(token, words.length === 1 && token.after.startsWith("(") ? "int64_t" : "long long");
    }
    const [narrow, wide] = WIDER.find(([pattern]) => pattern.test(token.text)) ?? [];
    return narrow && wide ? replace(token, token.text.replace(narrow, wide)) : [];
  });
  return applied(code.source, splices);
}

/** It names a size of the library's, which cannot be widened, or has a format for a type that has been. */
export const leansOnLibraryWidths = (code: Code): boolean =>
  code.named("sprintf snprintf sscanf").some(({ text }) => /%\d*[lz][diux]/.test(text)) ||
  tokensOf(code).some(({ text }) => /^(size_type|difference_type|max_size)$/.test(text));
