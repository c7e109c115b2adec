// The top-level statements of a script, and the top-level names that each one uses.

import type { AnyNode, CallExpression, Program } from "acorn";
import { analyze, type Scope } from "eslint-scope";

export interface Mention {
  name: string;
  start: number;
}

export interface Statement {
  node: AnyNode;
  parts: AnyNode[];
  calls: CallExpression[];
  /** The names that it declares, or assigns to anywhere inside it. */
  defines: Set<string>;
  /** Of top-level and undeclared names. A parameter or a local of the same name is none. */
  mentions: Mention[];
}

/** The node and all that is inside it, the outer ones first. */
export function partsOf(root: AnyNode): AnyNode[] {
  const parts = [root];
  for (const part of parts)
    for (const child of Object.values(part).flat()) if (typeof child?.type === "string") parts.push(child);
  return parts;
}

/** The second is the top level's. The program must have been parsed with `ranges`. */
export const scopesOf = (program: Program): Scope[] =>
  analyze(program as Parameters<typeof analyze>[0], { ecmaVersion: 2026, nodejsScope: true }).scopes;

export const startOf = (identifier: { range?: number[] }): number => identifier.range?.[0] ?? 0;

export function statementsOf(program: Program): Statement[] {
  const scopes = scopesOf(program);
  const [, top] = scopes;
  const uses = [
    ...top.variables.flatMap(({ name, identifiers }) =>
      identifiers.map((one) => ({ name, start: startOf(one), writes: true })),
    ),
    ...scopes
      .flatMap(({ references }) => references)
      .filter(({ resolved }) => !resolved || resolved.scope === top)
      .map((one) => ({ name: one.identifier.name, start: startOf(one.identifier), writes: one.isWrite() })),
  ].sort((a, b) => b.start - a.start);
  return program.body.map((node) => {
    const mentions = uses.splice(uses.findLastIndex(({ start }) => start >= node.end) + 1);
    const parts = partsOf(node);
    const calls = parts.filter((part) => part.type === "CallExpression");
    return {
      node,
      parts,
      calls,
      mentions,
      defines: new Set(mentions.flatMap(({ name, writes }) => (writes ? name : []))),
    };
  });
}

/** The first statements, and each one that is linked to them through a chain of names. */
function linked(
  all: Statement[],
  first: Statement[],
  offers: (statement: Statement) => Iterable<string>,
  takes: (statement: Statement) => Iterable<string>,
): Set<Statement> {
  const takers = new Map<string, Statement[]>();
  for (const statement of all)
    for (const name of takes(statement)) takers.get(name)?.push(statement) ?? takers.set(name, [statement]);
  const found = new Set(first);
  for (const statement of found) {
    for (const name of offers(statement)) {
      for (const taker of takers.get(name) ?? []) found.add(taker);
      takers.delete(name);
    }
  }
  return found;
}

const mentioned = ({ mentions }: Statement): string[] => mentions.map(({ name }) => name);
const defined = ({ defines }: Statement): Set<string> => defines;

/** With the statements that define what they use. */
export const withDefinitions = (all: Statement[], first: Statement[]): Set<Statement> =>
  linked(all, first, mentioned, defined);

/** With the statements that use what they define. */
export const withUsers = (all: Statement[], first: Statement[]): Set<Statement> =>
  linked(all, first, defined, mentioned);
