import { parser } from "@lezer/java";
import { masked, type Node } from "../../program/index.ts";
import * as lower from "../lowering.ts";
import type { Grammar, Syntax } from "../syntax.ts";
import { lexicon } from "./lexicon.ts";

const membersParser = parser.configure({ top: "ClassContent" });

/** Its `solution` stands outside all braces, and so in no class. */
function isBare(plain: string): boolean {
  const [head, rest] = masked(plain, lexicon).split(/\bsolution\s*\(/, 2);
  return rest !== undefined && !/\bpackage\b/.test(head) && head.split("{").length === head.split("}").length;
}

const spaces = (text: string): string => text.replace(/\S/g, " ");
const INNER_TYPES = /(?<=[\p{L}\w])<\s*(?:[\p{Lu}\p{Lo}?]|\w+\[)[\p{L}\w\s,.?[\]]{0,200}>(?=\s*>)/gu;

/** The parser reads `Queue<List<Integer>> queue` as comparisons and a shift, so it gets only the outer brackets. */
function withoutInnerTypes(source: string): string {
  const shallower = source.replace(INNER_TYPES, spaces);
  return shallower === source ? source : withoutInnerTypes(shallower);
}

const IMPORT = /\bimport\s([\w.*\s]+);/g;
/** The parser reserves these everywhere, though Java does so only in a module's declaration. */
const MODULE_WORDS = /(?<![\p{L}\w$])(?:to|with|uses|opens|exports|provides|requires|transitive)(?![\p{L}\w$])/gu;

/** A bare source is read as the inside of a class, where no import may stand. */
const parse: Grammar["parse"] = (plain) => {
  const text = withoutInnerTypes(plain).replace(MODULE_WORDS, (word) => `x${word.slice(1)}`);
  return isBare(plain) ? membersParser.parse(text.replace(IMPORT, spaces)) : parser.parse(text);
};

const imported = (syntax: Syntax): Node =>
  syntax.leaf("import", {
    provides: [syntax.text.replace(/^import|[\s;]/g, "")],
    mustStayFirst: !!syntax.child("package"),
  });

/** Bare members get the class that they will be compiled in. */
function file(syntax: Syntax): Node {
  if (!isBare(syntax.text)) return lower.block(syntax, "file");
  const lines = [...syntax.text.matchAll(IMPORT)].map(({ 0: text, index: from }) => ({ from, to: from + text.length }));
  const imports = lines.map((line) => imported(syntax.part(line)));
  return syntax.as("block", { form: "file", statements: [...imports, syntax.group(syntax.children).as("class", {})] });
}

const modifier = (syntax: Syntax, keyword: string): Syntax | undefined => syntax.child("Modifiers")?.child(keyword);

const declared = (syntax: Syntax): Node => (syntax.is("Definition") ? lower.name(syntax) : syntax.lowered);

function declaration(syntax: Syntax): Node {
  const parts = syntax.children.filter((one) => one.is("VariableDeclarator", "Definition"));
  const kind = syntax.children.find((one) => !one.is("Modifiers"));
  const [lock, isInInterface] = [modifier(syntax, "final"), syntax.is("ConstantDeclaration")];
  return syntax.as("declaration", {
    declarators: parts.map((one) => lower.declaring("block", declared(one))),
    type: kind?.lowered,
    lock: lock && lower.word(lock),
    isConstant: (!!lock || isInInterface) && /^([a-z]+|String)$/.test(kind?.text ?? ""),
    isStatic: isInInterface || !!modifier(syntax, "static"),
  });
}

function defining(syntax: Syntax): Node {
  const isLambda = syntax.is("LambdaExpression");
  const given = syntax.child("FormalParameters", "InferredParameters")?.children ?? (isLambda ? [syntax.at(0)] : []);
  const ofMethod = modifier(syntax, "static") && "static";
  const trait = isLambda ? "lambda" : syntax.is("MethodDeclaration") ? ofMethod : "constructor";
  const body = (isLambda ? syntax.at(-1) : (syntax.child("Block", "ConstructorBody") ?? syntax.end)).lowered;
  const own = isLambda ? "" : (syntax.child("Definition")?.text ?? "");
  return lower.definition(syntax, given.map(declared), { name: own, body, trait });
}

const argumentsOf = (syntax: Syntax): Node[] => syntax.child("ArgumentList")?.children.map(lower.lowered) ?? [];

export const grammar: Grammar = {
  lexicon,
  parse,
  rules: {
    ...lower.COMMON,
    File: file,
    "ImportDeclaration PackageDeclaration": imported,
    Identifier: lower.name,
    "IntegerLiteral FloatingPointLiteral": lower.number,
    "StringLiteral TextBlock CharacterLiteral BooleanLiteral null": lower.literal,
    "PrimitiveType TypeName ScopedTypeName GenericType": lower.type,
    "MarkerAnnotation Annotation": lower.word,
    "FieldAccess MethodReference": lower.field,
    ArrayAccess: lower.index,
    ArrayInitializer: (syntax) => lower.unpassable(lower.list(syntax, syntax.children.map(lower.lowered))),
    ArrayCreationExpression(syntax) {
      const members = syntax.child("ArrayInitializer")?.children.map(lower.lowered);
      const sizes = syntax.children.flatMap((one) => (one.is("Dimension") ? one.children.map(lower.lowered) : []));
      return members ? lower.list(syntax, members) : syntax.as("array", { sizes });
    },
    MethodInvocation(syntax) {
      const method = syntax.child("MethodName") ?? syntax.at(0);
      const receiver = syntax.at(0) === method ? undefined : syntax.at(0).lowered;
      return syntax.as("call", { name: method.text, callee: lower.word(method), receiver, args: argumentsOf(syntax) });
    },
    ObjectCreationExpression(syntax) {
      const callee = lower.type(syntax.child("TypeName", "ScopedTypeName", "GenericType") ?? syntax.at(1));
      return syntax.as("call", { name: callee.name, callee, args: argumentsOf(syntax), isNew: true });
    },
    VariableDeclarator(syntax) {
      const target = lower.name(syntax.at(0));
      return syntax.child("AssignOp") ? syntax.as("assignment", { target, value: syntax.at(-1).lowered }) : target;
    },
    "LocalVariableDeclaration FieldDeclaration ConstantDeclaration": declaration,
    "FormalParameter SpreadParameter RecordComponent": declaration,
    ForStatement: (syntax) => lower.countingLoop(syntax, syntax.at(1).children, syntax.children[2]),
    EnhancedForStatement: (syntax) => lower.eachLoop(syntax, syntax.at(1), declaration, syntax.children[2]),
    "MethodDeclaration ConstructorDeclaration CompactConstructorDeclaration LambdaExpression": defining,
    ConstructorBody: (syntax) => lower.block(syntax, "braces"),
    // Nothing may stand before this(…) or super(…), as with a label.
    ExplicitConstructorInvocation: (syntax) => syntax.as("label", {}),
    "ClassBody EnumBody InterfaceBody RecordDeclaration": (syntax) => syntax.as("class", {}),
  },
};
