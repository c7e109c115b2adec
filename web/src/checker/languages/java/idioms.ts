import { needing, renamedCalls, replace, type Splice } from "../../program/splices.ts";
import type { Node, Syntax } from "../../program/tree.ts";
import type { Global, Idioms } from "../language.ts";
import { pitfalls } from "./pitfalls.ts";

const plainName = (list: string): string => list.replace("this.", "");

/** The name of the class in each `new` that the variable gets. */
function madeAs({ root }: Syntax, list: string): Node[] {
  return root.all("any definition").flatMap(({ children }) => {
    const value = children[children.length - 1];
    const type = plainName(children[0].text) === plainName(list) && value.is("NewExpression") && value.children[1];
    return (type && (type.is("GenericType") ? type.children[0] : type).leaves().at(-1)) || [];
  });
}

/** Those of the lists that are only ever made as one of these types. */
function ofType(syntax: Syntax, types: RegExp, lists: (Node | undefined)[]): (Node | undefined)[] {
  return lists.filter((list) => {
    const made = madeAs(syntax, list?.text ?? "");
    return made.length > 0 && made.every(({ text }) => types.test(text));
  });
}

/** Declares and makes that variable as other classes of java.util. */
function retyped(syntax: Syntax, list: string, declaredAs: string, madeAsType: string): Splice[] {
  const declared = syntax.root
    .all("Definition")
    .filter(({ text }) => text === plainName(list))
    .flatMap((name) => name.inside("any declaration", "ParameterDeclaration")?.child("GenericType")?.children[0] ?? []);
  const isImported = new RegExp(`java\\.util\\.\\*|(?=[^]*util\\.${declaredAs};)[^]*util\\.${madeAsType};`);
  return [
    ...declared.map((type) => replace(type, declaredAs)),
    ...madeAs(syntax, list).map((type) => replace(type, madeAsType)),
    ...needing(syntax, isImported, "import java.util.*;"),
  ];
}

const ZEROS: Record<string, string | undefined> = { int: "0", long: "0", boolean: "false" };

/** Each call has a new object, so only a static field outlasts it. */
function globalsIn(declaration: Node): Global[] {
  const [modifiers, type] = declaration.children;
  const final = modifiers.child("keyword final");
  if (!modifiers.child("keyword static") || (final && (type.is("PrimitiveType") || type.text === "String"))) return [];
  return declaration.children.flatMap((variable) => {
    if (!variable.is("VariableDeclarator")) return [];
    const value = variable.child("AssignOp")?.following[0];
    const first = value?.is("InitializerList") ? `new ${type.text} ${value.text}` : (value?.text ?? ZEROS[type.text]);
    const edits = final ? [replace({ from: final.from, to: final.to + 1 }, "")] : [];
    return { declaration, reset: first ? [`${variable.children[0].text} = ${first};`] : [], edits };
  });
}

export const idioms: Idioms = {
  // A LinkedList's remove(0) is fine.
  shiftedLists: (syntax) =>
    ofType(syntax, /^(ArrayList|Vector|Stack)$/, [
      ...syntax.receivers(["remove"], /^0$/),
      ...syntax.receivers(["removeFirst"]),
      ...syntax.calls("add").map(({ receiver, args }) => (args[0]?.text === "0" && args[1] ? receiver : undefined)),
    ]),
  searchedLists: (syntax) =>
    ofType(
      syntax,
      /^((Array|Linked)List|ArrayDeque|PriorityQueue|Vector|Stack)$/,
      syntax.receivers(["contains", "indexOf"]),
    ),
  sortedLists: (syntax) =>
    syntax
      .calls("sort")
      .map(({ receiver, args }) =>
        /(Arrays|Collections)$/.test(receiver?.text ?? "") ? args.length < 3 && args[0] : receiver,
      ),
  stacks: (syntax) => [
    ...syntax.receivers(["push", "pop", "pollLast", "removeLast", "addFirst", "offerFirst"]),
    ...syntax.receivers(["remove"], /size\(\)/),
    ...syntax.countingDown(),
  ],
  sizes: ({ root }) => root.all("Dimension").map(({ children }) => children[0]),
  loopLimits: ({ root }) =>
    root.all("ForSpec").map((head) => head.child("Declaration")?.child("VariableDeclarator")?.children.at(-1)),
  pops: ["pop", "pollLast", "removeLast"],
  shifts: ["remove", "removeFirst"],

  toQueue(syntax, list, take) {
    const isDeque = ofType(syntax, /^(ArrayDeque|LinkedList)$/, take.children.slice(0, 1)).length > 0;
    const looks = syntax
      .calls("get")
      .filter(({ receiver, args }) => receiver?.text === list && /^0$|size\(\)/.test(args[0]?.text));
    return [
      replace(take, `${list}.poll()`),
      ...looks.map(({ node }) => replace(node, `${list}.peek()`)),
      ...renamedCalls(syntax, list, { push: "add", empty: "isEmpty", peekLast: "peek", getLast: "peek" }),
      ...(isDeque && !syntax.source.includes(`${list}.remove(`) ? [] : retyped(syntax, list, "Queue", "ArrayDeque")),
    ];
  },

  toSet: (syntax, list) => retyped(syntax, list, "Set", "HashSet"),
  pitfalls,
  globals: ({ root }) => root.all("FieldDeclaration").flatMap(globalsIn),
  onlyGlobalsKeepState: true,
};
