// What the judge's Node would stumble on as it loads the program, and this page lets pass.

import type { AnyNode } from "acorn";
import type { Note } from "../../report/report.ts";
import { neededIn, runnerCalls } from "./own-tests.ts";
import { type Statement, withDefinitions } from "./statements.ts";

const READS_INPUT = /^(readFileSync|readSync|createInterface|stdin)$/;
const NODE_MODULE = /^(node:.*|assert|console|crypto|events|fs|os|path|perf_hooks|process|readline|util|v8)(\/.*)?$/;

const isFunction = (node?: AnyNode | null): boolean => /Function|^Class/.test(node?.type ?? "");
const onlyDefines = ({ node }: Statement): boolean =>
  isFunction(node) || (node.type === "VariableDeclaration" && node.declarations.every(({ init }) => isFunction(init)));

function nameIn(node: AnyNode): string {
  if (node.type === "MemberExpression") return nameIn(node.property);
  if (node.type === "CallExpression" && node.callee.type === "Identifier") return node.callee.name;
  return node.type === "Identifier" ? node.name : "";
}

function isPackage(node: AnyNode): boolean {
  const [name] = node.type === "CallExpression" && nameIn(node) === "require" ? node.arguments : [];
  return name?.type === "Literal" && !NODE_MODULE.test(String(name.value));
}

/** The script must have been parsed with `locations`. */
export function notesOn(statements: Statement[]): Note[] {
  const acting = statements.filter((statement) => !onlyDefines(statement));
  const parts = [...withDefinitions(statements, acting)].flatMap((statement) => statement.parts);
  const reads = parts.filter((part) => part.type !== "Identifier" && READS_INPUT.test(nameIn(part)));
  const needed = neededIn(statements);
  const packages = acting.flatMap((statement) => (needed.has(statement) ? [] : statement.parts.filter(isPackage)));
  const tests = [...packages, ...runnerCalls(statements).map(({ node }) => node)];
  const first = (reason: Note["reason"], nodes: AnyNode[]): Note[] =>
    nodes.length > 0 ? [{ reason, line: Math.min(...nodes.map(({ loc }) => loc?.start.line ?? 1)) }] : [];
  return [...first("input", reads), ...first("own-test", tests)];
}
