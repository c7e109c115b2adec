import { replace, type Splice } from "./splices.ts";
import type { Node, Syntax } from "./tree.ts";

/** NaN for anything but a plain number. */
export function numberIn({ text }: Node): number {
  const [base, exponent = "1"] = text
    .replace(/[_'\s]/g, "")
    .replace(/(?<=\d)[lL]+$/, "")
    .split("**");
  return base ? Number(base) ** Number(exponent) : Number.NaN;
}

/** Each number, also as a macro's value or as 10 ** 6. */
export function numbers(syntax: Syntax): Node[] {
  const powers = syntax.binaries("**").map(({ node }) => node);
  const plain = syntax.root.all("any number").filter(({ parent }) => !powers.includes(parent as Node));
  return [...plain, ...powers].filter((node) => !Number.isNaN(numberIn(node)));
}

/** The expression with 1 added or taken away, in its simplest spelling. */
export function shifted(node: Node, by: 1 | -1): Splice {
  const [left, operator, right] = node.children;
  if (node.is("any parentheses") && left) return shifted(left, by);
  if (/^\d+$/.test(node.text)) return replace(node, String(Number(node.text) + by));
  if (node.is("BinaryExpression") && right?.text === "1" && operator.text === (by > 0 ? "-" : "+"))
    return replace(node, left.text);
  const sum = `${node.text} ${by > 0 ? "+" : "-"} 1`;
  return replace(node, node.parent?.is("BinaryExpression") ? `(${sum})` : sum);
}
