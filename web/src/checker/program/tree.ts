// One way to read the syntax tree of any language, from the parsers that the editor uses.

import type { Parser } from "@lezer/common";

/**
 * What grammars have in common, but call by different names. A member is a.b, and a subscript a[b].
 * A declaration is a statement that makes a variable, and a definition holds a name and the value that it gets.
 * A plain statement holds no other, and can be put under an `if`.
 */
type Kind =
  | ("name" | "number" | "member" | "subscript" | "parentheses" | "conditional" | "call" | "arguments")
  | ("function" | "parameters" | "block" | "loop" | "declaration" | "definition" | "plain statement");

export interface Grammar {
  parser: Parser;
  /** Where some sources need another. */
  parserFor?(source: string): Parser;
  /** The parser's types of node for each kind. */
  kinds: Record<Kind, string[]>;
  /** Types of its own that go by the name which the other parsers have for them. */
  aliases?: Record<string, Type>;
  /** Text of the same length, which the parser reads better. */
  disguise?(source: string): string;
  /** Corrects what the parser is known to get wrong. */
  correct?(root: Node): void;
}

/** A kind, a keyword, or one of the parser's own types, which start with a capital. */
export type Type = `any ${Kind}` | Capitalize<string> | `keyword ${string}`;

export class Node {
  /** Without comments, brackets and separators. */
  readonly children: Node[] = [];

  constructor(
    private readonly source: string,
    private readonly types: Type[],
    readonly from: number,
    readonly to: number,
    public parent?: Node,
  ) {}

  /** The parser's name for it. */
  get type(): string {
    return this.types[0] ?? "";
  }

  /** Another of its type, which takes these as its children. */
  rebuilt(children: Node[]): Node {
    const node = new Node(this.source, this.types, children[0].from, children[children.length - 1].to);
    for (const child of children) child.parent = node;
    node.children.push(...children);
    return node;
  }

  holds({ from, to }: { from: number; to: number }): boolean {
    return this.from <= from && to <= this.to;
  }

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  /** What follows it in its parent. */
  get following(): Node[] {
    return this.parent?.children.slice(this.parent.children.indexOf(this) + 1) ?? [];
  }

  is(...types: Type[]): boolean {
    return types.some((type) => this.types.includes(type));
  }

  child(...types: Type[]): Node | undefined {
    return this.children.find((child) => child.is(...types));
  }

  /** Itself and everything inside it, in the order of the source. */
  all(...types: Type[]): Node[] {
    return this.matching((node) => node.is(...types));
  }

  leaves(): Node[] {
    return this.matching(({ children }) => children.length === 0);
  }

  matching(matches: (node: Node) => boolean): Node[] {
    const found: Node[] = [];
    for (const waiting: Node[] = [this]; waiting.length > 0; ) {
      const node = waiting.pop() as Node;
      if (matches(node)) found.push(node);
      for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i]);
    }
    return found;
  }

  /** The nearest of these around it. */
  inside(...types: Type[]): Node | undefined {
    let node = this.parent;
    while (node && !node.is(...types)) node = node.parent;
    return node;
  }

  mentions(name: string): boolean {
    return this.all("any name").some(({ text }) => text === name);
  }
}

export interface Call {
  node: Node;
  /** What stands before the dot. */
  receiver?: Node;
  name: Node;
  args: Node[];
}

export interface Binary {
  node: Node;
  left: Node;
  operator: Node;
  right: Node;
}

export interface Solution {
  node: Node;
  /** What it calls x, y and n. */
  names: string[];
  statements: Node[];
}

export class Syntax<Language extends Grammar = Grammar> {
  private parsed?: Node;

  constructor(
    readonly language: Language,
    readonly source: string,
  ) {}

  get root(): Node {
    this.parsed ??= parse(this.language, this.source);
    return this.parsed;
  }

  lineOf(node: { from: number }): number {
    return this.source.slice(0, node.from).split("\n").length;
  }

  /** The white space at the start of the node's line. */
  indentOf({ from }: Node): string {
    return /^[ \t]*/.exec(this.source.slice(this.source.lastIndexOf("\n", from - 1) + 1, from))?.[0] ?? "";
  }

  /** A name also matches with a namespace before it, as in std::sort. */
  calls(...names: string[]): Call[] {
    return this.root.all("any call").flatMap((node) => {
      const call = callIn(node);
      return call && names.includes(calledName(call)) ? call : [];
    });
  }

  /** What stands before the dot in those calls, where the first argument is as given. */
  receivers(names: string[], firstArgument = /^/): Node[] {
    return this.calls(...names).flatMap(({ receiver, args }) =>
      receiver && firstArgument.test(args[0]?.text ?? "") ? [receiver] : [],
    );
  }

  /** An operator of two words, such as "not in", counts as its last. */
  binaries(...operators: string[]): Binary[] {
    return this.root.all("BinaryExpression").flatMap((node) => {
      const [left, operator, right] = [node.children[0], node.children.at(-2), node.children.at(-1)];
      return operator && right && operator !== left && operators.includes(operator.text)
        ? [{ node, left, operator, right }]
        : [];
    });
  }

  subscripts(): { node: Node; array: Node; index: Node }[] {
    return this.root.all("any subscript").flatMap((node) => {
      const [array, second] = node.children;
      const index = second?.is("Subscript") ? second.children[0] : second;
      return index && node.text.endsWith("]") ? [{ node, array, index }] : [];
    });
  }

  /** The arrays that are read as in a[--top]. */
  countingDown(): Node[] {
    return this.subscripts().flatMap(({ array, index }) => (index.text.includes("--") ? array : []));
  }

  /** What is assigned to that name. */
  valuesOf(name: string): Node[] {
    return this.root.all("any name").flatMap((node) => {
      if (node.text !== name || node.parent?.is("any arguments", "any parameters")) return [];
      const [next, value] = node.following.filter((one) => !isAnnotation(one));
      // Not every parser makes a node of the sign.
      if (next && this.source.slice(node.to, next.from).trim() === "=") return [next];
      return next?.text === "=" && value ? [value] : [];
    });
  }

  /** Undefined for a function, and for a number whose name in capitals says that it is a constant. */
  firstValueOfVariable(name: string): Node | undefined {
    const [value] = this.valuesOf(name);
    return value?.is("any function") || (/^[A-Z_]+$/.test(name) && value?.is("any number")) ? undefined : value;
  }

  get solution(): Solution | undefined {
    for (const name of this.root.all("any name").filter(({ text }) => text === "solution")) {
      // The name stands in the function, in a declarator that also has its parameters, or before it.
      const owners = [name.parent, name.parent?.child("any parameters") && name.parent.parent, ...name.following];
      const node = owners.find((owner) => owner?.is("any function"));
      const names = node
        ?.all("any parameters")[0]
        ?.children.flatMap((one) =>
          isAnnotation(one) ? [] : ((one.is("any name") ? one : one.child("any name"))?.text ?? []),
        );
      const body = node?.child("any block");
      if (node && body && names && names.length >= 3) return { node, names, statements: body.children };
    }
    return undefined;
  }
}

export function callIn(node: Node): Call | undefined {
  const list = node.is("any call") && node.child("any arguments");
  if (!list) return undefined;
  const [callee] = node.children;
  const path = callee.is("any member") && callee.following[0] === list ? callee.children : node.children.slice(0, -1);
  const [receiver, name] = [path.length > 1 ? path[0] : undefined, path.at(-1)];
  return name && { node, receiver, name, args: list.children };
}

export const calledName = ({ name }: Call): string => name.text.replace(/^[\w:]*::/, "");

const isAnnotation = ({ text }: Node): boolean => text.startsWith(":");

function parse({ parser, parserFor, kinds, aliases, disguise, correct }: Grammar, source: string): Node {
  const typesOf = (name: string): Type[] => [
    aliases?.[name] ?? ((/^[a-z]/.test(name) ? `keyword ${name}` : name) as Type),
    ...Object.entries(kinds).flatMap(([kind, names]) => (names.includes(name) ? [`any ${kind}` as Type] : [])),
  ];
  const root = new Node(source, [], 0, source.length);
  const known: Type[][] = [];
  let open = root;
  (parserFor?.(source) ?? parser).parse(disguise?.(source) ?? source).iterate({
    enter({ name, type, from, to }) {
      if (type.isTop) return true;
      if (/Comment$|^[(){}[\],;:.]$/.test(name)) return false;
      known[type.id] ??= typesOf(name);
      // A parser may count the space before a macro's value as part of it.
      const start = known[type.id].includes("any number") ? to - source.slice(from, to).trimStart().length : from;
      // A sign may stand for a longer word.
      const end =
        name === "LogicOp" ? from + (/^[a-z]+/.exec(source.slice(from, from + 3))?.[0].length ?? to - from) : to;
      const node = new Node(source, known[type.id], start, end, open);
      open.children.push(node);
      open = node;
      return true;
    },
    leave() {
      open = open.parent ?? open;
    },
  });
  correct?.(root);
  return root;
}
