// The parser gives `>` and `?:` the wrong precedence: it reads `a && b > c` as `(a && b) > c`.

import type { Syntax } from "../syntax.ts";

/** From the loosest. Assignments and `?:` are looser still, and group from the right. */
const LEVELS = ["|| or", "&& and", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];

/** What stands between two operands, and the node that it came from. */
interface Link {
  owner: Syntax;
  middle: Syntax[];
  level: number;
}

const isChain = (node: Syntax): boolean =>
  node.is("BinaryExpression", "ConditionalExpression", "AssignmentExpression") && node.children.length > 1;

function flatten(owner: Syntax, operands: Syntax[], links: Link[]): void {
  if (!isChain(owner)) {
    operands.push(owner);
    return;
  }
  const { children } = owner;
  const middle = children.slice(1, -1);
  const sign = owner.part({ from: owner.at(0).to, to: owner.at(-1).from }).text;
  const level = owner.is("BinaryExpression") ? LEVELS.findIndex((signs) => signs.split(" ").includes(sign)) : -1;
  flatten(children[0], operands, links);
  links.push({ owner, middle, level });
  flatten(children[children.length - 1], operands, links);
}

function grouped(operands: Syntax[], links: Link[]): Syntax {
  if (links.length === 0) return operands[0];
  const loosest = Math.min(...links.map(({ level }) => level));
  const isLoosest = ({ level }: Link): boolean => level === loosest;
  const at = loosest < 0 ? links.findIndex(isLoosest) : links.findLastIndex(isLoosest);
  const { owner, middle } = links[at];
  const parts = [
    grouped(operands.slice(0, at + 1), links.slice(0, at)),
    ...middle,
    grouped(operands.slice(at + 1), links.slice(at + 1)),
  ];
  const whole = owner.group(parts, owner.kind);
  for (const part of parts) part.parent = whole;
  return whole;
}

/** No program has a longer chain, and grouping one takes the square of its length. */
const LONGEST = 200;

export function regroup(root: Syntax): void {
  for (const waiting = [root]; waiting.length > 0; ) {
    const parent = waiting.pop() as Syntax;
    for (const [i, child] of parent.children.entries()) {
      if (!isChain(child) || child.leaves().length > LONGEST) {
        if (!isChain(child)) waiting.push(child);
        continue;
      }
      const [operands, links]: [Syntax[], Link[]] = [[], []];
      flatten(child, operands, links);
      parent.children[i] = grouped(operands, links);
      parent.children[i].parent = parent;
      waiting.push(...operands, ...links.flatMap(({ middle }) => middle));
    }
  }
}
