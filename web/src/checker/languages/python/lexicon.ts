import { type Lexicon, literals } from "../../program/index.ts";

export const lexicon: Lexicon = {
  comment: "#.*",
  literal: `${literals(['"""', "'''"], true)}|${literals(['"', "'"])}`,
  imports: /^(?:from [\w.]+ import (?:[\w, *]+|\([\w, ]+\))|import [\w., ]+)(?:#.*)?$/,
  traits: /\b(?:def|elif|range|None|True|False|not|append|popleft|len)\b|^from \w+ import|: *$/gm,
  header: "def solution(x, y, n):",
  // CPython's own limit.
  deepest: 200,
};
