import { type Lexicon, literals, SLASH_COMMENT } from "../../program/index.ts";

export const lexicon: Lexicon = {
  comment: SLASH_COMMENT,
  literal: `${literals(['"""'], true)}|${literals(['"', "'"])}`,
  imports: /^import (?:static )?javax?\.[\w.*]+;/,
  traits: /\b(?:boolean|Integer|Arrays|System|isEmpty|poll|public (?:int|class|static))\b|int\[\]|<>|^class.*\n +int/gm,
  header: "public int solution(int x, int y, int n) {",
  hasClassAround: true,
  // This javac's stack holds about twice as many.
  deepest: 256,
};
