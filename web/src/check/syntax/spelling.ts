// How each language writes what a repair adds.

import { before, type Edit, replace } from "./edits.ts";
import type { Node, Syntax } from "./tree.ts";

interface Spelling {
  equals: string;
  differs: string;
  and: string;
  statement(code: string): string;
  when(condition: string, statement: string): string;
  either(condition: string, then: string, otherwise: string): string;
}

const braces = (equals: string, differs: string): Spelling => ({
  equals,
  differs,
  and: "&&",
  statement: (code) => `${code};`,
  when: (condition, statement) => `if (${condition}) ${statement}`,
  either: (condition, then, otherwise) => `${condition} ? ${then} : ${otherwise}`,
});

const python: Spelling = {
  equals: "==",
  differs: "!=",
  and: "and",
  statement: (code) => code,
  when: (condition, statement) => `if ${condition}: ${statement}`,
  either: (condition, then, otherwise) => `${then} if ${condition} else ${otherwise}`,
};

export function spellingOf({ language }: Syntax): Spelling {
  return language === "python" ? python : language === "javascript" ? braces("===", "!==") : braces("==", "!=");
}

/** Puts whole statements on lines of their own before this one. */
export function linesBefore(syntax: Syntax, statement: Node, lines: string[]): Edit {
  return before(statement, lines.map((line) => `${line}\n${syntax.indentOf(statement)}`).join(""));
}

/** The first statement of `solution` that does something. */
export function opening({ solution }: Syntax): Node | undefined {
  return solution?.statements.find((node) => !node.is("ScopeStatement") && !node.children[0]?.is("String"));
}

/** Adds a line such as an import at the top of the code, unless the source has what it provides. */
export function needing({ source, root }: Syntax, present: RegExp, line: string): Edit[] {
  return present.test(source) ? [] : [before(root.children[0], `${line}\n`)];
}

/** The expression with 1 added or taken away, in its simplest spelling. */
export function shifted(node: Node, by: 1 | -1): Edit {
  const [left, operator, right] = node.children;
  if (node.is("ParenthesizedExpression") && left) return shifted(left, by);
  if (node.is("Number") && /^\d+$/.test(node.text)) return replace(node, String(Number(node.text) + by));
  if (node.is("BinaryExpression") && right?.text === "1" && operator.text === (by > 0 ? "-" : "+"))
    return replace(node, left.text);
  const sum = `${node.text} ${by > 0 ? "+" : "-"} 1`;
  return replace(node, node.parent?.is("BinaryExpression") ? `(${sum})` : sum);
}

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
  const plain = syntax.root.all("Number", "PreprocArg").filter(({ parent }) => !powers.includes(parent as Node));
  return [...plain, ...powers].filter((node) => !Number.isNaN(numberIn(node)));
}
