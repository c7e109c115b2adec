// One way to read the syntax trees of four languages, from the parsers that the editor uses.

import type { Parser } from "@lezer/common";
import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { KnownLanguage } from "../source/language.ts";

const PARSERS: Record<KnownLanguage, Parser> = {
  javascript: javascript.configure({ dialect: "ts" }),
  python,
  cpp,
  java,
};

export const NAME = ["VariableName", "VariableDefinition", "Identifier", "Definition"];
export const FUNCTION = [
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunction",
  "FunctionDefinition",
  "MethodDeclaration",
  "LambdaExpression",
];
export const BLOCK = ["Block", "Body", "CompoundStatement"];
export const LOOP = ["WhileStatement", "ForStatement", "DoStatement", "ForRangeLoop", "EnhancedForStatement"];

export class Node {
  /** Without comments, brackets and separators. */
  readonly children: Node[] = [];

  constructor(
    private readonly source: string,
    readonly type: string,
    readonly from: number,
    readonly to: number,
    readonly parent?: Node,
  ) {}

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  is(...types: string[]): boolean {
    return types.includes(this.type);
  }

  child(...types: string[]): Node | undefined {
    return this.children.find((child) => child.is(...types));
  }

  /** Itself and everything inside it, in the order of the source. */
  all(...types: string[]): Node[] {
    const found: Node[] = [];
    for (const waiting: Node[] = [this]; waiting.length > 0; ) {
      const node = waiting.pop() as Node;
      if (node.is(...types)) found.push(node);
      for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i]);
    }
    return found;
  }

  /** The nearest of these around it. */
  inside(...types: string[]): Node | undefined {
    let node = this.parent;
    while (node && !node.is(...types)) node = node.parent;
    return node;
  }

  mentions(name: string): boolean {
    return this.all(...NAME).some(({ text }) => text === name);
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

export class Syntax {
  readonly root: Node;

  constructor(
    readonly language: KnownLanguage,
    readonly source: string,
  ) {
    this.root = new Node(source, "Root", 0, source.length);
    let open = this.root;
    PARSERS[language].parse(source).iterate({
      enter({ name, type, from, to }) {
        if (type.isTop) return true;
        if (/Comment$|^[(){}[\],;:.]$/.test(name)) return false;
        // The parser counts the space before a macro's value as part of it.
        const start = name === "PreprocArg" ? to - source.slice(from, to).trimStart().length : from;
        const node = new Node(source, name, start, to, open);
        open.children.push(node);
        open = node;
        return true;
      },
      leave() {
        open = open.parent ?? open;
      },
    });
  }

  lineOf(node: { from: number }): number {
    return this.source.slice(0, node.from).split("\n").length;
  }

  /** The white space at the start of the node's line. */
  indentOf({ from }: Node): string {
    return /^[ \t]*/.exec(this.source.slice(this.source.lastIndexOf("\n", from - 1) + 1, from))?.[0] ?? "";
  }

  calls(...names: string[]): Call[] {
    return this.root.all("CallExpression", "MethodInvocation").flatMap((node) => {
      const list = node.child("ArgList", "ArgumentList");
      const [callee] = node.children;
      const dotted = callee.is("MemberExpression", "FieldExpression");
      const name =
        node.child("MethodName") ?? (dotted || callee.is("ScopedIdentifier") ? callee.children.at(-1) : callee);
      const receiver = dotted
        ? callee.children[0]
        : node.is("MethodInvocation") && callee !== name
          ? callee
          : undefined;
      return list && name && names.includes(name.text) ? [{ node, receiver, name, args: list.children }] : [];
    });
  }

  /** Python's "not in" has the operator "in". */
  binaries(...operators: string[]): Binary[] {
    return this.root.all("BinaryExpression").flatMap((node) => {
      const [left, operator, right] = [node.children[0], node.children.at(-2), node.children.at(-1)];
      return operator && right && operator !== left && operators.includes(operator.text)
        ? [{ node, left, operator, right }]
        : [];
    });
  }

  /** Each a[i]. */
  subscripts(): { node: Node; array: Node; index: Node }[] {
    return this.root.all("MemberExpression", "SubscriptExpression").flatMap((node) => {
      const [array, second] = node.children;
      const index = second?.is("Subscript") ? second.children[0] : second;
      return index && node.text.endsWith("]") ? [{ node, array, index }] : [];
    });
  }

  get solution(): Solution | undefined {
    for (const name of this.root.all(...NAME).filter(({ text }) => text === "solution")) {
      const siblings = name.parent?.children ?? [];
      const assigned = siblings.slice(siblings.indexOf(name)).find((sibling) => sibling.is(...FUNCTION));
      const node = [name.parent, name.parent?.is("FunctionDeclarator") && name.parent.parent, assigned].find(
        (candidate): candidate is Node => candidate instanceof Node && candidate.is(...FUNCTION),
      );
      const [parameters] = node?.all("ParamList", "ParameterList", "FormalParameters") ?? [];
      const names = parameters?.children.flatMap((one) =>
        one.is(...NAME) ? one.text : (one.child("Identifier", "Definition")?.text ?? []),
      );
      const body = node?.child(...BLOCK);
      if (node && body && names && names.length >= 3) return { node, names, statements: body.children };
    }
    return undefined;
  }
}
