import { type Lexicon, literals, SLASH_COMMENT } from "../../program/index.ts";

/** A slash starts one only where no value comes before it. */
const OPENING_SLASH = String.raw`/(?<=(?:[(,=:[!&|?{;>]|\breturn) {0,9}/)`;
const REGULAR_EXPRESSION = String.raw`${OPENING_SLASH}(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n[])*/?`;

export const lexicon: Lexicon = {
  comment: SLASH_COMMENT,
  literal: `${literals(['"', "'"])}|${literals(["`"], true)}|${REGULAR_EXPRESSION}`,
  imports: /^(?:import .*["']|(?:const|let|var) [^=]*= *require\(.*\));?\s*$/,
  traits: /\b(?:function|const|let|var|Infinity|console)\b|=>|[=!]==|\bnew (?:Array|Set|Map)\(/gm,
  header: "function solution(x, y, n) {",
  deepest: 1000,
};
