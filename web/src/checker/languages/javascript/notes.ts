// What the judge's Node would stumble on as it loads the program, and this page lets pass.

import type { Node, Tree } from "../../program/index.ts";
import type { Note } from "../../report/index.ts";
import { callsRunner, neededIn } from "./own-tests.ts";
import { withDefinitions } from "./statements.ts";

const READS_INPUT = /^(readFileSync|readSync|createInterface|stdin)$/;
const NODE_MODULE = /^(node:.*|assert|console|crypto|events|fs|os|path|perf_hooks|process|readline|util|v8)(\/.*)?$/;

const onlyDefines = (node: Node): boolean =>
  node.is("declaration")
    ? node.declarators.every((one) => one.is("assignment") && onlyDefines(one.value))
    : node.is("function", "class");

const isPackage = ({ name, receiver, args: [path] }: Node<"call">): boolean =>
  name === "require" && !receiver && !!path?.is("literal") && !NODE_MODULE.test(path.text.slice(1, -1));

export function notesOn(code: Tree): Note[] {
  const { statements } = code.root;
  const acting = statements.filter((statement) => !onlyDefines(statement));
  const uses = [...withDefinitions(statements, acting)].flatMap((statement) => statement.all("member", "call"));
  const reads = uses.filter(({ name }) => READS_INPUT.test(name));
  const needed = neededIn(statements);
  const packages = acting.flatMap((one) => (needed.has(one) ? [] : one.all("call").filter(isPackage)));
  const first = (reason: Note["reason"], nodes: Node[]): Note[] =>
    nodes.length > 0 ? [{ reason, line: Math.min(...nodes.map((node) => code.lineOf(node))) }] : [];
  const logarithms = first("logarithm", code.named("Math.log"));
  return [
    ...logarithms,
    ...first("input", reads),
    ...first("own-test", [...packages, ...statements.filter(callsRunner)]),
  ];
}
