import { type Lexicon, literals, SLASH_COMMENT } from "../../program/index.ts";

const LITERAL = `${literals(['"""'], true)}|${literals(['"', "'"])}`;

/** A pattern for the text that is not code. */
export const COMMENT_OR_LITERAL = `${SLASH_COMMENT}|${LITERAL}`;

export const lexicon: Lexicon = {
  comment: SLASH_COMMENT,
  literal: LITERAL,
  imports: /^import (?:static )?javax?\.[\w.*]+;/,
  traits: /\b(?:boolean|Integer|Arrays|System|isEmpty|poll)\b|\b(?:int\[\]|public (?:int|class|static)\b)|<>/gm,
  header: "public int solution(int x, int y, int n) {",
  hasClassAround: true,
  // This javac's stack holds about twice as many.
  deepest: 256,
};
