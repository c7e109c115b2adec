// The parts of statements, alike for every language.

import { namesIn } from "./functions.ts";
import type { Span } from "./splices.ts";
import type { Node } from "./tree.ts";

export const bare = (node: Node): Node =>
  node.is("any parentheses") && node.children.length === 1 ? bare(node.children[0]) : node;

export const isStatement = (node: Node): boolean =>
  (/Statement$/.test(node.type) || node.is("any declaration", "any loop")) &&
  !node.is("any block", "CaseStatement") &&
  !node.parent?.is("ForSpec") &&
  (!node.parent?.is("any loop") || loopIn(node.parent).body === node);

export const statementsOf = (root: Node): Node[] => root.matching(isStatement);

export const statementAround = (node: Node): Node | undefined =>
  isStatement(node) ? node : node.parent && statementAround(node.parent);

/** Those of a block, or the one that stands in place of a block. */
export const statementsIn = (body: Node): Node[] =>
  body.is("any block", "StatementGroup")
    ? body.children.flatMap((one) => (one.is("StatementGroup") ? one.children : one))
    : [body];

/** Without the blank lines and comments that a block of Python takes in at its end. */
export function spanOf(node: Node): Span {
  const last = node.children.at(-1);
  return { from: node.from, to: last && (node.is("Body") || last.is("Body")) ? spanOf(last).to : node.to };
}

export interface Branch {
  /** `if`, `elif` or `else`. */
  keyword: Node;
  condition?: Node;
  body: Node;
}

/** In a language with braces, `else if` is an `else` whose body is another `if`. */
export function branchesOf({ children }: Node): Branch[] {
  return children.flatMap((keyword, i): Branch | [] => {
    const [next, body] = children.slice(i + 1).filter((one) => !one.is("keyword constexpr"));
    if (keyword.is("keyword else")) return next ? { keyword, body: next } : [];
    return keyword.is("keyword if", "keyword elif") && body ? { keyword, condition: bare(next), body } : [];
  });
}

export interface Loop {
  node: Node;
  body?: Node;
  condition?: Node;
  /** The names that its head gives values to. */
  variables: Node[];
  /** What it takes those values from, if it goes through something. */
  through: Node[];
}

export function loopIn(node: Node): Loop {
  const parts = node.children.filter((part) => !part.type.startsWith("keyword "));
  const body = node.child("Body") ?? (node.is("DoStatement") ? parts[0] : parts.length > 0 ? parts.at(-1) : undefined);
  if (!node.is("ForStatement", "ForRangeLoop", "EnhancedForStatement")) {
    const test = node.is("DoStatement") ? parts[1] : parts[0];
    return { node, body: body === test ? undefined : body, condition: test && bare(test), variables: [], through: [] };
  }
  const spec = node.child("ForSpec", "ForOfSpec", "ForInSpec");
  const head = spec?.children ?? node.children.slice(1, body && node.children.indexOf(body));
  const loop = { node, body: body === spec ? undefined : body };
  const word = head.findIndex((part) => part.is("keyword of", "keyword in"));
  if (word >= 0 || !node.is("ForStatement")) {
    const [names, through] =
      word >= 0 ? [head.slice(0, word), head.slice(word + 1)] : [head.slice(0, -1), head.slice(-1)];
    return { ...loop, variables: names.flatMap(namesIn), through };
  }
  // The three parts of the head are told apart by the semicolons before them.
  const placeOf = (part: Node): number => node.text.slice(0, part.from - node.from).split(";").length;
  const start = head.find((part) => placeOf(part) === 1);
  return {
    ...loop,
    condition: head.find((part) => placeOf(part) === 2),
    variables: start ? assignmentsIn(start).flatMap(({ targets }) => targets.flatMap(namesIn)) : [],
    through: [],
  };
}

/** The semicolon that is all the body of a loop such as `for (;;);`. Some parsers make no node of it. */
export function emptyBodyOf({ node, body }: Loop): { from: number; to: number } | undefined {
  return !body && !node.is("DoStatement") && node.text.endsWith(";") ? { from: node.to - 1, to: node.to } : undefined;
}

export interface Assignment {
  targets: Node[];
  /** `=`, or one such as `+=`. */
  sign: string;
  values: Node[];
}

const isSign = (node: Node): boolean => node.is("Equals", "AssignOp", "UpdateOp") && node.text.endsWith("=");

/** Declarations with a value are among them. */
export function assignmentsIn(root: Node): Assignment[] {
  return root.all("any definition", "UpdateStatement", "NamedExpression").flatMap((node): Assignment[] => {
    const parts = node.children.filter((part) => !part.is("TypeDef", "TypeAnnotation") && !/^keyword/.test(part.type));
    if (node.is("VariableDeclaration"))
      return parts.flatMap((sign, i) =>
        isSign(sign) && parts[i + 1] ? { targets: [parts[i - 1]], sign: "=", values: [parts[i + 1]] } : [],
      );
    if (node.is("PreprocDirective") || parts.length < 2) return [];
    const at = parts.findLastIndex(isSign);
    if (at < 0) return node.is("AssignStatement") ? [] : [{ targets: [parts[0]], sign: "=", values: parts.slice(1) }];
    const targets = parts.slice(0, at).filter((part) => !isSign(part));
    return [{ targets, sign: parts[at].text.replace(":", ""), values: parts.slice(at + 1) }];
  });
}

const LOGICAL = ["&&", "||", "and", "or"];

export const signOf = (node: Node): string => (node.is("BinaryExpression") ? (node.children.at(-2)?.text ?? "") : "");
export const isLogical = (node: Node): boolean => LOGICAL.includes(signOf(node));
export const isComparison = (node: Node): boolean => /^([<>]=?|[=!]==?|in|is)$/.test(signOf(node));

/** The two sides of a binary expression. */
export const operandsOf = ({ children }: Node): Node[] => [children[0], children[children.length - 1]];

/** What `and` and `or` join in a condition, in order. */
export const clausesOf = (condition: Node): Node[] =>
  isLogical(bare(condition)) ? operandsOf(bare(condition)).flatMap(clausesOf) : [condition];
