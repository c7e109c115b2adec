import type { Span } from "../../program/index.ts";
import { Parsed, type Syntax } from "../syntax.ts";
import { grammar } from "./lowering.ts";

/** A word or a number of the code, and so never a part of a string, a comment or a header's name. */
export interface Token extends Span {
  text: string;
  /** The code just before it and just after it, without white space. */
  before: string;
  after: string;
}

const CONTEXT = 40;

/** In order, with those in the bodies of macros. */
export function tokensOf({ root, plain }: Parsed): Token[] {
  const spans = (leaves: Syntax[], offset: number): Span[] =>
    leaves.flatMap((leaf) => {
      if (leaf.is("PreprocArg") && offset === 0) return spans(new Parsed(grammar, leaf.text).root.leaves(), leaf.from);
      return /^[\p{L}\w][\p{L}\w'.+-]*(?<!')$/u.test(leaf.text)
        ? { from: offset + leaf.from, to: offset + leaf.to }
        : [];
    });
  return spans(root.leaves(), 0).map(({ from, to }) => ({
    from,
    to,
    text: plain.slice(from, to),
    before: plain.slice(Math.max(0, from - CONTEXT), from).trimEnd(),
    after: plain.slice(to, to + CONTEXT).trimStart(),
  }));
}

export const isMember = ({ before }: Token): boolean => /(\.|->)$/.test(before);
export const isQualified = ({ before }: Token): boolean => /\b(std|ranges)\s*::$/.test(before);
