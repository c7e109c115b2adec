// A parser's own tree, and the means to lower it. Its types of node are plain text, so it never leaves languages/.

import type { Tree } from "@lezer/common";
import type { Fields, Kind, Lexicon, Lowered, Node, Span } from "../program/index.ts";
import { Branching, NodeBase, notCode } from "../program/index.ts";

/** Undefined leaves it as "other", with its children lowered. */
export type Rule = (syntax: Syntax) => Node | undefined;

export interface Grammar {
  lexicon: Lexicon;
  /** It gets the source with its comments as spaces, and may give its parser other text of the same length. */
  parse(plain: string): Tree;
  /** Corrects what the parser is known to get wrong. */
  correct?(root: Syntax): void;
  /** By the parser's type of node. A key may name several, with spaces between them. */
  rules: Record<string, Rule>;
}

/** Lowering recurses, so it leaves out what lies deeper than any solution nests. */
const DEEPEST = 300;

export class Syntax extends Branching<Syntax> {
  private node?: Node;
  /** Some node has been made of it or of a part of it. */
  private state?: "taken" | "opened";

  /** Its children are without brackets and separators. */
  constructor(
    private readonly file: Parsed,
    kind: string,
    { from, to }: Span,
    parent?: Syntax,
  ) {
    super(kind, file.plain, from, to);
    this.parent = parent;
  }

  /** With its comments as spaces. */
  get text(): string {
    return this.plain.slice(this.from, this.to);
  }

  is(...types: string[]): boolean {
    return types.includes(this.kind);
  }

  child(...types: string[]): Syntax | undefined {
    return this.children.find((child) => child.is(...types));
  }

  /** An empty one stands for a child that half-written code lacks. */
  at(index: number): Syntax {
    return this.children.at(index) ?? this.end;
  }

  get end(): Syntax {
    return this.part({ from: this.to, to: this.to });
  }

  leaves(): Syntax[] {
    return this.all().filter(({ children }) => children.length === 0);
  }

  /** A stretch of it that the parser has no node for, without the white space at its ends. */
  part({ from, to }: Span, type = "", children?: Syntax[]): Syntax {
    const text = children ? "" : this.plain.slice(from, to);
    const start = from + Math.max(0, text.search(/\S/));
    const part = new Syntax(this.file, type, { from: start, to: children ? to : start + text.trim().length }, this);
    for (const child of children ?? this.children) if (from <= child.from && child.to <= to) part.children.push(child);
    return part;
  }

  /** From the first of those children to the last. */
  group(children: Syntax[], type = ""): Syntax {
    const [{ from = this.to } = {}, { to = this.to } = {}] = [children[0], children.at(-1)];
    return this.part({ from, to }, type, children);
  }

  get lowered(): Node {
    if (this.node) return this.node;
    const { file } = this;
    const made = file.depth++ < DEEPEST ? file.rules.get(this.kind)?.(this) : this.leaf("other", {});
    this.node = made ?? (this.children.length > 0 ? this.as("other", {}) : this.leaf("word", {}));
    file.depth--;
    this.take();
    return this.node;
  }

  /** A node in its place, whose children are those of the fields and all else that is inside it. */
  as<K extends Kind>(kind: K, fields: Fields<K>, ...others: (Node | undefined)[]): Node<K> {
    return this.leaf(kind, fields, [...others, ...this.rest()]);
  }

  /** The same, where nothing else that is inside it matters. */
  leaf<K extends Kind>(kind: K, fields: Fields<K>, others: (Node | undefined)[] = []): Node<K> {
    const node = Object.assign(new NodeBase(kind, this.plain, this.from, this.to), fields) as Node<K>;
    for (const child of [...Object.values(fields).flat(), ...others]) {
      if (!(child instanceof NodeBase) || child.parent) continue;
      child.parent = node as Node;
      node.children.push(child as Node);
    }
    node.children.sort((a, b) => a.from - b.from);
    this.node = node as Node;
    this.take();
    return node;
  }

  private take(): void {
    this.state = "taken";
    for (const child of this.children) child.state = "taken";
    for (let outer = this.parent; outer && !outer.state; outer = outer.parent) outer.state = "opened";
  }

  private rest(): Node[] {
    return this.children.flatMap((one) => (one.state === "taken" ? [] : one.state ? one.rest() : one.lowered));
  }
}

/** The parser never sees a comment, so none can change the tree. */
export class Parsed {
  readonly plain: string;
  readonly comments: Span[] = [];
  readonly errors: Span[] = [];
  readonly root: Syntax;
  /** Of the lowering under way. */
  depth = 0;
  readonly rules = new Map<string, Rule>();

  constructor(
    grammar: Grammar,
    readonly source: string,
  ) {
    for (const [types, rule] of Object.entries(grammar.rules))
      for (const type of types.split(" ")) this.rules.set(type, rule);
    const plain = source.replace(new RegExp(notCode(grammar.lexicon), "g"), (text, comment, from) => {
      if (comment) this.comments.push({ from, to: from + text.length });
      return comment ? text.replace(/[^\n]/g, " ") : text;
    });
    this.plain = plain;
    this.root = new Syntax(this, "File", { from: 0, to: source.length });
    let open = this.root;
    grammar.parse(plain).iterate({
      enter: ({ name, type, from, to }) => {
        if (type.isTop) return true;
        if (type.isError) this.errors.push({ from, to });
        if ((type.isError && from === to) || /^[(){}[\],;:.]$/.test(name)) return false;
        // Python's blocks take in the empty lines after them.
        let end = to;
        while (end > from && plain[end - 1] <= " ") end--;
        const one = new Syntax(this, name, { from, to: end }, open);
        open.children.push(one);
        open = one;
        return true;
      },
      leave() {
        open = open.parent ?? open;
      },
    });
    grammar.correct?.(this.root);
  }

  get lowered(): Lowered {
    const { plain, comments, errors } = this;
    return { root: this.root.lowered as Node<"block">, plain, comments, errors };
  }
}
