import type { Code, Mend } from "../../languages/language.ts";
import { replace, type Splice } from "../../program/splices.ts";
import { signOf, spanOf, statementsIn } from "../../program/statements.ts";
import type { Node } from "../../program/tree.ts";

/** A small change to a program, which knows nothing of what is wrong with it. */
export interface Change extends Mend {
  size: number;
  /** What it has in common with the same change elsewhere, where that is not just its text. */
  family?: string;
}

/** A fault is often made once for each of the three moves. So these make each change in all the places that it fits. */
export function everywhere(changes: Change[]): Change[] {
  const families = new Map<string, Change[]>();
  for (const change of changes.filter(({ edits }) => edits.length === 1)) {
    const {
      at,
      edits: [{ insert }],
      family = `${at.parent && (signOf(at.parent) || at.parent.type)} ${at.text} ${insert}`,
    } = change;
    families.set(family, [...(families.get(family) ?? []), change]);
  }
  return [...families.values()]
    .filter((family) => family.length > 1 && family.length <= 4)
    .map((family) => ({ at: family[0].at, edits: family.flatMap(({ edits }) => edits), size: family[0].size + 0.5 }));
}

export const replacing = (at: Node, texts: string[], size: number): Change[] =>
  texts.filter((text) => text !== at.text).map((text) => ({ at, edits: [replace(at, text)], size }));

export const textOf = ({ source }: Code, node: Node): string => source.slice(node.from, spanOf(node).to);

/** Its text for a place with that indentation. */
export function reindented(code: Code, statement: Node, indent: string): string {
  return textOf(code, statement).replaceAll(`\n${code.indentOf(statement)}`, `\n${indent}`);
}

export const startsLine = (code: Code, { from }: Node): boolean =>
  /(^|\n)[ \t]*$/.test(code.source.slice(Math.max(0, from - 200), from));

/** With its line, if it has one to itself. */
export function removal(code: Code, statement: Node): Splice {
  const { source, language } = code;
  const { from, to } = spanOf(statement);
  const { parent } = statement;
  const isNeeded =
    !parent?.is("any block", "StatementGroup") || (parent.is("Body") && statementsIn(parent).length === 1);
  if (isNeeded) return replace({ from, to }, language.spelling.nothing);
  const rest = /^[ \t]*;?[ \t]*(?:(?:\/\/|#).*)?(\n)?/.exec(source.slice(to, to + 300)) as RegExpExecArray;
  const hasLine = startsLine(code, statement) && rest[1];
  return hasLine
    ? replace({ from: from - code.indentOf(statement).length, to: to + rest[0].length }, "")
    : replace({ from, to: to + (/^;? */.exec(rest[0])?.[0].length ?? 0) }, "");
}

/** Whole statements, each on a line of its own before that one. */
export const linesBefore = (code: Code, statement: Node, lines: string[]): Splice =>
  replace(
    { from: statement.from, to: statement.from },
    lines.map((line) => `${line}\n${code.indentOf(statement)}`).join(""),
  );

export function lineAfter(code: Code, statement: Node, line: string): Splice {
  const { to } = spanOf(statement);
  const end = to + (/^[ \t]*(?:\/\/|#).*/.exec(code.source.slice(to, to + 300))?.[0].length ?? 0);
  return replace({ from: end, to: end }, `\n${code.indentOf(statement)}${line}`);
}

/** A name that the program does not have yet. */
export const freshName = ({ root }: Code, names: string[]): string =>
  names.find((name) => !root.mentions(name)) ?? `${names[0]}2`;
