import { type Code, masked, type Span } from "../../program/index.ts";

/** A word or a number of the code, and so never a part of a string, a comment or a header's name. */
export interface Token extends Span {
  text: string;
  /** It follows a dot or an arrow; it follows `std::`. */
  isMember: boolean;
  isQualified: boolean;
  /** The code just after it, without white space. */
  after: string;
}

const TOKEN = /#\s*include.*|(\.\s*(?!\d)|->\s*)?(\b(?:std|ranges)\s*::\s*)?(\.?\d(?:[eEpP][+-]|[\w.'])*|[\p{L}\w]+)/gu;

/** As the preprocessor sees them, so also those in the bodies of macros, which no tree has. */
export function tokensOf({ source, language }: Code): Token[] {
  const plain = masked(source, language.lexicon);
  return [...plain.matchAll(TOKEN)].flatMap(({ 0: whole, 1: dot, 2: space, 3: text, index }) => {
    const to = index + whole.length;
    const after = plain.slice(to, to + 40).trimStart();
    return text ? { from: to - text.length, to, text, isMember: !!dot, isQualified: !!space, after } : [];
  });
}
