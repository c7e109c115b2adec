import type { Span } from "../../program/splices.ts";
import { type Node, Syntax } from "../../program/tree.ts";
import { grammar } from "./grammar.ts";

/** A word or a number of the code, and so never a part of a string, a comment or a header's name. */
export interface Token extends Span {
  text: string;
  /** The code just before it and just after it, without white space. */
  before: string;
  after: string;
}

const CONTEXT = 40;

/** In order, with those in the bodies of macros. */
export function tokensOf({ root, source }: Syntax): Token[] {
  const spans = (leaves: Node[], offset: number): Span[] =>
    leaves.flatMap((leaf) => {
      if (leaf.is("PreprocArg") && offset === 0) return spans(new Syntax(grammar, leaf.text).root.leaves(), leaf.from);
      return /^[\p{L}\w][\p{L}\w'.+-]*(?<!')$/u.test(leaf.text)
        ? { from: offset + leaf.from, to: offset + leaf.to }
        : [];
    });
  return spans(root.leaves(), 0).map(({ from, to }) => ({
    from,
    to,
    text: source.slice(from, to),
    before: source.slice(Math.max(0, from - CONTEXT), from).trimEnd(),
    after: source.slice(to, to + CONTEXT).trimStart(),
  }));
}

export const isMember = ({ before }: Token): boolean => /(\.|->)$/.test(before);
export const isQualified = ({ before }: Token): boolean => /\b(std|ranges)\s*::$/.test(before);
