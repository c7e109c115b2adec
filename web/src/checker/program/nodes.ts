// The typed tree that every language is lowered to. It has no comments and no brackets, and its names are resolved.

import { Branching, type Span } from "./span.ts";

export const COMPARISONS = ["<", "<=", ">", ">=", "==", "!=", "in", "not in", "is"] as const;
export const ARITHMETIC = ["+", "-", "*", "/", "//", "%"] as const;
export const SIGNS = [...COMPARISONS, ...ARITHMETIC, "and", "or", "??", "<<", ">>", "&", "|"] as const;
export type Sign = (typeof SIGNS)[number] | "other";

/** What a language's library does at a call, a member or a name. */
export type Operation =
  /** Puts its arguments into a container; asks whether a container has a value. */
  | ("stores" | "asks")
  /** Gets or sets the cell whose key is its first argument. */
  | ("reads" | "writes")
  /** Gives a value out of a container or a pair; removes it from the back; removes it from an array's front. */
  | ("takes" | "pops" | "shifts")
  /** Gives a container's size; makes one whose size is its first argument; gives the numbers between two. */
  | ("measures" | "allocates" | "counts")
  /** Makes a pair or a tuple; keeps the values that pass a test; gives the less of two; prints. */
  | ("pairs" | "filters" | "minimises" | "prints")
  /** It is infinity, or the largest integer. */
  | "infinity";

/** One declaration. Names that the program never declares have one for each spelling. */
export interface Variable {
  name: string;
  /** It tells this variable from all others. */
  id: number;
  declaration?: Node<"name">;
  /** The statement or the parameter that declares it, unless an assignment or the head of a function or a loop does. */
  statement?: Node<"declaration">;
  /** What it gets where it is declared. */
  firstValue?: Node;
  scope: Node;
  /** The declaration and every use, in order. */
  names: Node<"name">[];
}

/** The fields of each kind of node. Those that scopes.ts fills in are marked as resolved. */
interface Shapes {
  name: {
    name: string;
    /** The nearest scope of that kind gets a variable. A function's scope may also be a class or the file. */
    declares?: "block" | "function";
    /** It is written as this.name, so no local variable hides it. */
    isField?: boolean;
    /** It is also the key of a property, as in `{ count }`. */
    isShorthand?: boolean;
    /** Resolved. */
    variable: Variable;
  };
  /** Also -1 and 10 ** 6. */
  number: { value: number };
  /** Text, a flag or nothing. */
  literal: { truth?: boolean };
  /** A sign, a keyword, or the name of a member or of a type. */
  word: object;
  unary: { sign: "not" | "cast" | "spread" | "yield" | "other"; operand: Node };
  binary: { sign: Sign; operator: Node; left: Node; right: Node; sides: Node[] };
  conditional: { condition: Node; sides: Node[] };
  /** ++ or --. */
  update: { sign: "+" | "-"; operator: Node; target: Node };
  /** Also a declarator with a value. Only one such as += has a sign. */
  assignment: { sign?: Sign; operator?: Node; target: Node; value: Node };
  /** `callee` is what stands after the dot, if there is one. `target` is resolved: the program's own function. */
  call: { name: string; callee?: Node; receiver?: Node; args: Node[]; isNew?: boolean; target?: Node<"function"> };
  member: { name: string; object: Node };
  index: { table: Node; index: Node };
  /** A list, a tuple, a set, a map or a record that is written out. */
  collection: { members: Node[]; isList?: boolean };
  /** One that is made by its sizes, or declared with them and with its name. */
  array: { sizes: Node[]; declared?: Node };
  comprehension: { element: Node; clauses: Node<"clause">[]; conditions: Node[] };
  clause: { target: Node; through: Node };
  /** `word` is its name without a package, and `args` are what follows that in angle brackets. */
  type: { name: string; word: Node; args: Node[] };
  function: {
    /** Resolved for one that is given to a variable or a member, and empty if it is not. */
    name: string;
    /** The variable that its own head declares. A method has none, and in C++ has the word of its name instead. */
    declared?: Node<"name">;
    word?: Node;
    parameters: Node<"name">[];
    /** A block, or the one expression that it returns. */
    body: Node;
    trait?: "lambda" | "constructor" | "static" | "generator" | "compile-time";
  };
  class: { declared?: Node<"name"> };
  /** A single statement that stands in place of a block is a block too. */
  block: { form: "file" | "braces" | "indented" | "single"; statements: Node[] };
  /** In a language with braces, `else if` is an `else` whose body is another `if`. */
  if: { branches: Node<"branch">[] };
  branch: { keyword: Node; condition?: Node; body: Node<"block"> };
  loop: {
    form: "while" | "do" | "for" | "each";
    /** The names that its head gives values to. */
    variables: Node<"name">[];
    condition?: Node;
    through?: Node;
    body: Node<"block">;
  };
  switch: object;
  /** Of a case. */
  label: object;
  jump: { word: "break" | "continue" | "return"; keyword: Node; value?: Node };
  /** A statement that is one expression. */
  plain: { expression: Node };
  declaration: {
    declarators: Node[];
    type?: Node;
    /** The keyword that keeps its variables from being set again. */
    lock?: Node;
    /** Nor can what they hold change. */
    isConstant?: boolean;
    isStatic?: boolean;
  };
  /** Those names are the file's variables or an outer function's, though this function sets them. */
  outer: { names: Node<"name">[]; isGlobal: boolean };
  /** What it provides, as its language names it. */
  import: { provides: string[]; mustStayFirst?: boolean };
  /** Anything else. Its children are still lowered. */
  other: object;
}

export type Kind = keyof Shapes;
export type Fields<K extends Kind> = Omit<Shapes[K], "variable">;
export type Node<K extends Kind = Kind> = { [One in K]: NodeBase & { kind: One } & Shapes[One] }[K];

export class NodeBase extends Branching<NodeBase> {
  declare readonly kind: Kind;
  declare parent?: Node;
  declare readonly children: Node[];
  declare all: <K extends Kind = Kind>(...kinds: K[]) => Node<K>[];
  declare inside: <K extends Kind>(...kinds: K[]) => Node<K> | undefined;
  /** With the brackets around it. */
  outer: Span = this;
  /** A call may be put around it. That cannot be done to C++'s `{a, b}`, or to Python's `*values`. */
  isPassable = true;
  /** Resolved: it is given a value, and not only read. */
  isWritten = false;
  /** Resolved: what the language's library does there. */
  operations: Operation[] = [];
  /** Resolved: those that it is the scope of. */
  declaredHere?: Map<string, Variable>;

  /** Its code with no comment, for an edit to write or a sentence to quote. Nothing is decided by it. */
  get text(): string {
    return this.plain.slice(this.from, this.to).replace(/(?<=\S) +/g, " ");
  }

  /** The same with its brackets, to stand beside a sign. */
  get bracketed(): string {
    return this.outer === this ? this.text : `(${this.text})`;
  }

  /** NaN for anything but a plain number. */
  get number(): number {
    return this.is("number") ? this.value : Number.NaN;
  }

  is<K extends Kind>(...kinds: K[]): this is Node<K> {
    return kinds.includes(this.kind as K);
  }

  has<S extends Sign>(...signs: S[]): this is Node<"binary"> & { sign: S } {
    return this.is("binary") && signs.includes(this.sign as S);
  }

  compares(): this is Node<"binary"> & { sign: (typeof COMPARISONS)[number] } {
    return this.has(...COMPARISONS);
  }

  does(...operations: Operation[]): boolean {
    return this.operations.some((operation) => operations.includes(operation));
  }

  mentions(variable: Variable): boolean {
    return variable.names.some((name) => this.holds(name));
  }

  /** The same for expressions that are written alike, where `nameOf` says the same of their variables. */
  key(nameOf = ({ id }: Variable): unknown => id): string {
    if (this.is("name")) return `#${nameOf(this.variable)}`;
    return this.children.length > 0 ? `${this.kind}(${this.children.map((one) => one.key(nameOf))})` : this.text;
  }

  /** They are the same expression of the same variables. */
  isSame(other?: Node): boolean {
    return this.kind === other?.kind && this.key() === other.key();
  }

  contains(part: Node): boolean {
    return this.all(part.kind).some((one) => one.isSame(part));
  }
}
