import { parser } from "@lezer/java";
import type { Grammar, Node } from "../../program/tree.ts";
import { COMMENT_OR_LITERAL } from "./lexicon.ts";

const membersParser = parser.configure({ top: "ClassContent" });

/** Its `solution` stands outside all braces, and so in no class. */
function isBare(source: string): boolean {
  let depth = 0;
  for (const [token] of source.matchAll(
    new RegExp(`${COMMENT_OR_LITERAL}|[{}]|\\bpackage\\b|\\bsolution\\s*\\(`, "g"),
  )) {
    if (token === "package" || (depth === 0 && token.startsWith("solution"))) return token !== "package";
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
  }
  return false;
}

const spaces = (text: string): string => text.replace(/\S/g, " ");
const INNER_TYPES = /(?<=[\p{L}\w])<\s*(?:[\p{Lu}\p{Lo}?]|\w+\[)[\p{L}\w\s,.?[\]]{0,200}>(?=\s*>)/gu;

/** The parser reads `Queue<List<Integer>> queue` as comparisons and a shift, so it gets only the outer brackets. */
function withoutInnerTypes(source: string): string {
  const shallower = source.replace(INNER_TYPES, spaces);
  return shallower === source ? source : withoutInnerTypes(shallower);
}

/** A bare source is read as the inside of a class, where no import may stand. */
const disguise = (source: string): string =>
  withoutInnerTypes(isBare(source) ? source.replace(/\bimport\s[\w.*\s]+;/g, spaces) : source);

/** The elements of `new int[] {a, b}` become its own children, as in the lists of other languages. */
function flattenArrays(root: Node): void {
  for (const array of root.all("ArrayExpression")) {
    const elements = array.child("InitializerList")?.children;
    for (const element of elements ?? []) element.parent = array;
    if (elements) array.children.splice(0, Infinity, ...elements);
  }
}

export const grammar: Grammar = {
  parser,
  parserFor: (source) => (isBare(source) ? membersParser : parser),
  disguise,
  correct: flattenArrays,
  aliases: {
    ArrayCreationExpression: "ArrayExpression",
    ArrayInitializer: "InitializerList",
    FormalParameter: "ParameterDeclaration",
    SpreadParameter: "ParameterDeclaration",
    LocalVariableDeclaration: "Declaration",
    ObjectCreationExpression: "NewExpression",
    SwitchLabel: "CaseLabel",
  },
  kinds: {
    name: ["Identifier", "Definition"],
    number: ["IntegerLiteral", "FloatingPointLiteral"],
    member: ["FieldAccess"],
    subscript: ["ArrayAccess"],
    parentheses: ["ParenthesizedExpression"],
    conditional: ["TernaryExpression"],
    call: ["MethodInvocation"],
    arguments: ["ArgumentList"],
    function: ["MethodDeclaration", "ConstructorDeclaration", "LambdaExpression"],
    parameters: ["FormalParameters", "InferredParameters"],
    block: ["Block"],
    loop: ["WhileStatement", "ForStatement", "DoStatement", "EnhancedForStatement"],
    declaration: ["LocalVariableDeclaration", "FieldDeclaration"],
    definition: ["VariableDeclarator", "AssignmentExpression"],
    "plain statement": ["ExpressionStatement"],
  },
};
