// A program's tree, with the splices that change it. Nothing else knows how a source is laid out in lines.

import type { Dialect } from "./dialect.ts";
import type { Node } from "./nodes.ts";
import { isStatement } from "./parts.ts";
import type { Span } from "./span.ts";
import { after, before, replace, type Splice } from "./splices.ts";
import { Tree } from "./tree.ts";

const isBlankBefore = (text: string, at: number): boolean => !text.slice(text.lastIndexOf("\n", at - 1) + 1, at).trim();

export class Code extends Tree<Dialect<Code>> {
  /** Another source in its language. */
  with(source: string): Code {
    return source === this.source ? this : new Code(this.language, source);
  }

  /** The white space at the start of its line. */
  indentOf({ from }: Span): string {
    return /^[ \t]*/.exec(this.source.slice(this.source.lastIndexOf("\n", from - 1) + 1, from))?.[0] ?? "";
  }

  startsLine({ from }: Span): boolean {
    return isBlankBefore(this.lowered.plain, from);
  }

  /** A statement with the comments inside it, for the indentation of another place. */
  movedTo(statement: Span, place: Span): string {
    const text = this.source.slice(statement.from, statement.to);
    return text.replaceAll(`\n${this.indentOf(statement)}`, `\n${this.indentOf(place)}`);
  }

  /** Whole statements, each on a line of its own before that one. */
  linesBefore(statement: Node, ...lines: string[]): Splice {
    return before(statement, lines.map((line) => `${line}\n${this.indentOf(statement)}`).join(""));
  }

  /** The same after that one and its comment. */
  linesAfter(statement: Node, ...lines: string[]): Splice {
    const to = this.pastComments(statement.to);
    return after({ from: to, to }, lines.map((line) => `\n${this.indentOf(statement)}${line}`).join(""));
  }

  /** The first statement of `solution` that does something. */
  get opening(): Node | undefined {
    return this.solution?.body.children.find((one) => isStatement(one) && !one.is("outer"));
  }

  atOpening(...lines: string[]): Splice[] {
    return this.opening ? [this.linesBefore(this.opening, ...lines)] : [];
  }

  /** Adds that line at the top, unless the program imports one of those. */
  importing(line: string, ...names: string[]): Splice[] {
    const first = this.root.statements.find((one) => !(one.is("import") && one.mustStayFirst));
    return first && !this.imports(...names) ? [before(first, `${line}\n`)] : [];
  }

  /** With its line, if it has one to itself. */
  removal(statement: Node): Splice {
    const { from, to, parent: block } = statement;
    const isNeeded = !block?.is("block") || (block.form !== "braces" && block.statements.length === 1);
    if (isNeeded) return replace(statement, this.language.spelling.nothing);
    const end = to + (/^;?[ \t]*/.exec(this.source.slice(to, to + 99))?.[0].length ?? 0);
    const line = { from: from - this.indentOf(statement).length, to: this.pastComments(end) + 1 };
    const hasOwnLine = isBlankBefore(this.source, from) && this.source[line.to - 1] === "\n";
    return replace(hasOwnLine ? line : { from, to: end }, "");
  }

  /** Renames the methods that are called on that list. */
  renamedCalls(list: Node, names: Record<string, string>): Splice[] {
    const calls = this.named(Object.keys(names).join(" ")).filter(({ receiver }) => list.isSame(receiver));
    return calls.flatMap(({ name, callee }) => (callee ? replace(callee, names[name]) : []));
  }

  /** One that no variable of the program has. */
  freshName(...names: string[]): string {
    return names.find((name) => !this.variables.some((variable) => variable.name === name)) ?? `${names[0]}2`;
  }

  /** The end of the comments that follow that place on its line. */
  private pastComments(place: number): number {
    const follows = (at: number, { from }: Span): boolean => from >= at && /^[ \t]*$/.test(this.source.slice(at, from));
    return this.lowered.comments.reduce((at, comment) => (follows(at, comment) ? comment.to : at), place);
  }
}
