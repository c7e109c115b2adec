// A source with its typed tree. It is lowered once, when it is first asked about.

import { type Binding, bindingsOf, type Input, inputsAmong } from "./bindings.ts";
import type { Kind, Node, Operation, Sign, Variable } from "./nodes.ts";
import { type Operations, resolve, spellingsOf, variablesAt } from "./scopes.ts";
import type { Span } from "./span.ts";

export interface Lowered {
  root: Node<"block">;
  /** The source, with its comments as spaces. */
  plain: string;
  comments: Span[];
  /** Where it does not parse. */
  errors: Span[];
}

export interface Reading {
  lower(source: string): Lowered;
  library: { operations: Operations };
}

type Model = Lowered & { variables: Variable[]; nodes: Node[]; bindings?: Binding[]; inputs?: Map<Variable, Input> };

export class Tree<Language extends Reading = Reading> {
  private model?: Model;
  private lineStarts?: number[];

  constructor(
    readonly language: Language,
    readonly source: string,
  ) {}

  get lowered(): Model {
    if (this.model) return this.model;
    const lowered = this.language.lower(this.source);
    const variables = resolve(lowered.root, this.language.library.operations);
    this.model = { ...lowered, variables, nodes: lowered.root.all() };
    return this.model;
  }

  get variables(): Variable[] {
    return this.lowered.variables;
  }

  get root(): Node<"block"> {
    return this.lowered.root;
  }

  /** In the order of the source. With no kind, of every kind. */
  all<K extends Kind = Kind>(...kinds: K[]): Node<K>[] {
    return this.lowered.nodes.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind as K)) as Node<K>[];
  }

  binaries(...signs: Sign[]): Node<"binary">[] {
    return this.all("binary").filter(({ sign }) => signs.includes(sign));
  }

  /** The calls that do one of those. */
  calls(...operations: Operation[]): Node<"call">[] {
    return this.all("call").filter((call) => call.does(...operations));
  }

  /** The calls by those spellings, which are written as in a table of operations. */
  named(spellings: string): Node<"call">[] {
    return this.all("call").filter((call) => spellingsOf(call).some((one) => spellings.split(" ").includes(one)));
  }

  /** What stands before the dot in those. */
  receivers(spellings: string): Node[] {
    return this.named(spellings).flatMap(({ receiver }) => receiver ?? []);
  }

  imports(...names: string[]): boolean {
    return this.all("import").some(({ provides }) => provides.some((name) => names.includes(name)));
  }

  /** The calls of a function from inside itself. */
  get recursiveCalls(): Node<"call">[] {
    return this.all("call").filter((call) => call.target?.holds(call));
  }

  get solution(): Node<"function"> | undefined {
    const named = this.all("function").filter(({ name, parameters }) => name === "solution" && parameters.length >= 3);
    return named.findLast(({ parameters }) => parameters.length === 3) ?? named[0];
  }

  get bindings(): Binding[] {
    this.lowered.bindings ??= this.all().flatMap(bindingsOf);
    return this.lowered.bindings;
  }

  /** What is assigned to that name's variable, and to no other with it. */
  valuesOf(name?: Node): Node[] {
    return this.bindings.flatMap(({ variables: [variable, another], value, way }) =>
      name?.is("name") && variable === name.variable && !another && way === "assigned" ? value : [],
    );
  }

  /** Which of the problem's three numbers it is a name for. */
  inputOf(node?: Node): Input | undefined {
    this.lowered.inputs ??= inputsAmong(this.bindings, this.solution?.parameters ?? []);
    return node?.is("name") ? this.lowered.inputs.get(node.variable) : undefined;
  }

  /** Somewhere in it stands one of those numbers. */
  names(node: Node, ...inputs: Input[]): boolean {
    return node.all("name").some((name) => inputs.some((input) => this.inputOf(name) === input));
  }

  /** The innermost variable that is that number, of those that can be named at that place. */
  inputAt(input: Input, place: Node): Variable | undefined {
    const fitting = variablesAt(place).filter(({ declaration }) => this.inputOf(declaration) === input);
    return fitting.findLast(({ scope }) => scope.is("function")) ?? fitting[0];
  }

  lineOf({ from }: { from: number }): number {
    this.lineStarts ??= [0, ...Array.from(this.source.matchAll(/\n/g), ({ index }) => index + 1)];
    return this.lineStarts.findLastIndex((start) => start <= from) + 1;
  }

  linesOf(span: Span): [first: number, last: number] {
    return [this.lineOf(span), this.lineOf({ from: span.to })];
  }
}
