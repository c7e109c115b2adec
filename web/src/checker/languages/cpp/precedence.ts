// The parser gives `>` and `?:` the wrong precedence: it reads `a && b > c` as `(a && b) > c`.

import type { Syntax } from "../syntax.ts";

/** From the loosest. Assignments and `?:` are looser still, and group from the right. */
const LEVELS = ["|| or", "&& and", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];

/** No program has a longer chain, and grouping one takes the square of its length. */
const LONGEST = 200;

const isChain = (node?: Syntax): boolean =>
  !!node?.is("BinaryExpression", "ConditionalExpression", "AssignmentExpression") && node.children.length > 1;

/** Its operands, and between each two the node that joins them. */
const flat = (one: Syntax): Syntax[] => (isChain(one) ? [...flat(one.at(0)), one, ...flat(one.at(-1))] : [one]);

function levelOf(link: Syntax): number {
  const sign = link.part({ from: link.at(0).to, to: link.at(-1).from }).text;
  return link.is("BinaryExpression") ? LEVELS.findIndex((signs) => signs.split(" ").includes(sign)) : -1;
}

function grouped(chain: Syntax[]): Syntax {
  if (chain.length === 1) return chain[0];
  const levels = chain.map((one, i) => (i % 2 ? levelOf(one) : Infinity));
  const at = levels.includes(-1) ? levels.indexOf(-1) : levels.lastIndexOf(Math.min(...levels));
  const parts = [grouped(chain.slice(0, at)), ...chain[at].children.slice(1, -1), grouped(chain.slice(at + 1))];
  const whole = chain[at].group(parts, chain[at].kind);
  for (const part of parts) part.parent = whole;
  return whole;
}

export function regroup(root: Syntax): void {
  for (const one of root.all().filter(isChain)) {
    const { parent } = one;
    const isOperand = isChain(parent) && (parent?.at(0) === one || parent?.at(-1) === one);
    if (!parent || isOperand || one.leaves().length > LONGEST) continue;
    parent.children[parent.children.indexOf(one)] = Object.assign(grouped(flat(one)), { parent });
  }
}
