import { type Lexicon, literals, SLASH_COMMENT } from "../../program/index.ts";

/** A branch that is switched off need not be code. */
const SWITCHED_OFF = String.raw`#if +0\b[^]*?(?:\n *#(?:else|endif)|$)`;
const RAW_STRING = String.raw`\bR"\([^]*?(?:\)"|$)`;

export const lexicon: Lexicon = {
  comment: `${SLASH_COMMENT}|${SWITCHED_OFF}`,
  // A quote after a digit separates digits.
  literal: `${RAW_STRING}|${literals(['"'])}|(?<!\\d[\\da-fA-F]{0,3})${literals(["'"])}`,
  imports: /^(?:# *include *[<"]|using namespace \w+;)/,
  traits: /\b(?:std|vector|bool|auto|push_back|INT_MAX|include|namespace)\b|^int \w+\(|<int\b|\.(?:front|empty)\(/gm,
  header: "int solution(int x, int y, int n) {",
  // The limit of the judge's clang.
  deepest: 256,
};
