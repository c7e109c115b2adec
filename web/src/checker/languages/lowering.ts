// The rules of lowering that several grammars share.

import { type Fields, type Node, namesIn, SIGNS, type Sign } from "../program/index.ts";
import type { Rule, Syntax } from "./syntax.ts";

const SPELLINGS: Record<string, string> = { "&&": "and", "||": "or", "===": "==", "!==": "!=", "is not": "is" };

function signOf(text: string): Sign {
  const spelled = text.replace(/\s+/, " ");
  return SIGNS.find((sign) => sign === (SPELLINGS[spelled] ?? spelled)) ?? "other";
}

export const lowered = (syntax: Syntax): Node => syntax.lowered;
export const word = (syntax: Syntax): Node => syntax.leaf("word", {});
export const name = (syntax: Syntax): Node<"name"> => syntax.leaf("name", { name: syntax.text });

export function unpassable<N extends Node>(node: N): N {
  node.isPassable = false;
  return node;
}

/** Marks the names that it gives values to. */
export function declaring<N extends Node>(scope: "block" | "function", target: N): N {
  for (const one of namesIn(target)) one.declares = scope;
  return target;
}

export function number(syntax: Syntax): Node | undefined {
  const value = Number(syntax.text.replace(/[_']/g, "").replace(/(?<=[\da-f])[ul]+$/i, ""));
  return Number.isNaN(value) ? undefined : syntax.leaf("number", { value });
}

export const literal = (syntax: Syntax): Node =>
  syntax.as("literal", { truth: { true: true, false: false }[syntax.text.toLowerCase()] });

export function bracketed(syntax: Syntax): Node | undefined {
  const inner = syntax.children.length === 1 ? syntax.at(0).lowered : undefined;
  if (inner) inner.outer = syntax;
  return inner;
}

const wordBetween = (syntax: Syntax, from: number, to: number): Node => word(syntax.part({ from, to }));

export function binary(syntax: Syntax): Node | undefined {
  if (syntax.children.length < 2) return undefined;
  const [first, last] = [syntax.at(0), syntax.at(-1)];
  const [left, right, operator] = [first.lowered, last.lowered, wordBetween(syntax, first.to, last.from)];
  const power = operator.text === "**" ? left.number ** right.number : Number.NaN;
  if (!Number.isNaN(power)) return syntax.leaf("number", { value: power });
  return syntax.as("binary", { sign: signOf(operator.text), operator, left, right, sides: [left, right] });
}

/** Also ++ and --, on either side. */
function unary(syntax: Syntax): Node | undefined {
  const isPostfix = /^(\+\+|--|!)$/.test(syntax.at(-1).text);
  const inner = syntax.at(isPostfix ? 0 : -1);
  const operator = isPostfix ? word(syntax.at(-1)) : wordBetween(syntax, syntax.from, inner.from);
  const [operand, { text }] = [inner.lowered, operator];
  if (text === "++" || text === "--")
    return syntax.as("update", { sign: text === "++" ? "+" : "-", operator, target: operand });
  if (text === "-" && operand.is("number")) return syntax.leaf("number", { value: -operand.value });
  // After a value, TypeScript's ! only says that there is one.
  const sign = isPostfix ? "cast" : text === "!" || text === "not" ? "not" : "other";
  return syntax.as("unary", { sign, operand }, operator);
}

export const cast = (syntax: Syntax, at = -1): Node =>
  syntax.as("unary", { sign: "cast", operand: syntax.at(at).lowered });

export const wrapping = (sign: "spread" | "yield", syntax: Syntax, operand = syntax.at(-1).lowered): Node =>
  unpassable(syntax.as("unary", { sign, operand }));

export function assigned(syntax: Syntax, target: Node, operator: Node, value: Node): Node {
  const sign = /^:?=$/.test(operator.text) ? undefined : signOf(operator.text.slice(0, -1));
  return syntax.as("assignment", { sign, operator, target, value });
}

export function assignment(syntax: Syntax): Node | undefined {
  const [first, last] = [syntax.at(0), syntax.at(-1)];
  return syntax.children[1] && assigned(syntax, first.lowered, wordBetween(syntax, first.to, last.from), last.lowered);
}

export const list = (syntax: Syntax, members: Node[]): Node => syntax.as("collection", { members, isList: true });

/** Its parameters are the names in those patterns or declarations. */
export function definition(syntax: Syntax, patterns: Node[], fields: Omit<Fields<"function">, "parameters">): Node {
  const parameters = patterns.flatMap((one) => namesIn(declaring("function", one)));
  if (fields.declared) declaring("function", fields.declared);
  return syntax.as("function", { ...fields, parameters }, ...patterns);
}

function conditional(syntax: Syntax): Node | undefined {
  const [condition, ...sides] = syntax.children.filter((one) => !one.is("LogicOp")).map(lowered);
  return condition && syntax.as("conditional", { condition, sides });
}

export const member = (syntax: Syntax): Node =>
  syntax.as("member", { name: syntax.at(-1).text, object: syntax.at(0).lowered }, word(syntax.at(-1)));

export const index = (syntax: Syntax): Node =>
  syntax.as("index", { table: syntax.at(0).lowered, index: syntax.at(-1).lowered });

/** `callee` is a member if `isMethod` says so. */
export function call(syntax: Syntax, callee: Syntax, isMethod: boolean, args: Node[]): Node<"call"> {
  const [receiver, named] = isMethod ? [callee.at(0).lowered, word(callee.at(-1))] : [undefined, callee.lowered];
  const own = named.is("name", "type", "member") ? named.name : named.text;
  return syntax.as("call", { name: own, callee: named, receiver, args });
}

/** The last word of its path, and the types in its angle brackets. */
export function type(syntax: Syntax): Node<"type"> {
  const inner = syntax.child("TypeArguments", "TemplateArgumentList");
  const named = word((inner ? syntax.at(0) : syntax).leaves().at(-1) ?? syntax);
  const args = inner?.children.filter((one) => !one.is("<", ">")).map(lowered) ?? [];
  return syntax.as("type", { name: named.text, word: named, args });
}

/** In C++ and Java, this.name is the field by that name. */
export const field = (syntax: Syntax): Node =>
  syntax.at(0).is("this") ? syntax.leaf("name", { name: syntax.at(-1).text, isField: true }) : member(syntax);

export const block = (syntax: Syntax, form: Fields<"block">["form"], statements = syntax.children): Node<"block"> =>
  syntax.as("block", { form, statements: statements.map(lowered) });

/** With no statement there, it is the semicolon at the end of `around`. */
function bodyOf(around: Syntax, body?: Syntax): Node<"block"> {
  const node = body?.lowered;
  if (node?.is("block")) return node;
  return block(body ? around.group([body]) : around.part({ from: around.to - 1, to: around.to }), "single");
}

function choice(syntax: Syntax): Node {
  const parts = syntax.children.filter((one) => !one.is("constexpr"));
  const branches = parts.flatMap((keyword, i) => {
    if (!keyword.is("if", "elif", "else")) return [];
    const [test, body] = keyword.is("else") ? [undefined, parts[i + 1]] : [parts[i + 1], parts[i + 2]];
    if (!body || body.is("else")) return [];
    const fields = { keyword: word(keyword), condition: test && conditionIn(test), body: bodyOf(syntax, body) };
    return syntax.group([keyword, ...(test ? [test] : []), body]).as("branch", fields);
  });
  return syntax.as("if", { branches });
}

/** The brackets around it are its statement's, and not its own. */
function conditionIn(test: Syntax): Node {
  const node = test.lowered;
  node.outer = node;
  return node;
}

type Head = Partial<Record<"target" | "through" | "condition", Node>>;

export function loop(syntax: Syntax, form: Fields<"loop">["form"], body: Syntax | undefined, head: Head): Node {
  const { target, through, condition } = head;
  const variables = target?.is("other") ? target.children.flatMap(namesIn) : target ? namesIn(target) : [];
  return syntax.as("loop", { form, through, condition, body: bodyOf(syntax, body), variables }, target);
}

/** `head` has the three parts, which are told apart by the semicolons before them. */
export function countingLoop(syntax: Syntax, head: Syntax[], body?: Syntax): Node {
  const placeOf = (part: Syntax): number => syntax.text.slice(0, part.from - syntax.from).split(";").length;
  const [target, condition] = [1, 2].map((place) => head.find((part) => placeOf(part) === place)?.lowered);
  return loop(syntax, "for", body, { target, condition });
}

/** The last of its head is what it goes through, and `declared` makes a target of the rest. */
export function eachLoop(syntax: Syntax, head: Syntax, declared: Rule, body?: Syntax): Node {
  const target = declared(head.group(head.children.slice(0, -1)));
  return loop(syntax, "each", body, { target, through: head.at(-1).lowered });
}

export const jump = (syntax: Syntax, value?: Node): Node =>
  syntax.as("jump", { word: syntax.at(0).text as Fields<"jump">["word"], keyword: word(syntax.at(0)), value });

/** What the parsers of all four languages have the same names for. */
export const COMMON: Record<string, Rule> = {
  File: (syntax) => block(syntax, "file"),
  ParenthesizedExpression: bracketed,
  BinaryExpression: binary,
  "UnaryExpression UpdateExpression PostfixExpression": unary,
  AssignmentExpression: assignment,
  "ConditionalExpression TernaryExpression": conditional,
  CastExpression: cast,
  Block: (syntax) => block(syntax, "braces"),
  IfStatement: choice,
  WhileStatement: (syntax) => loop(syntax, "while", syntax.children[2], { condition: conditionIn(syntax.at(1)) }),
  DoStatement: (syntax) => loop(syntax, "do", syntax.children[1], { condition: conditionIn(syntax.at(3)) }),
  "SwitchStatement SwitchExpression": (syntax) => syntax.as("switch", {}),
  // No statement may stand between the rules of a switch with arrows.
  "SwitchBody SwitchBlock": (syntax) => (syntax.child("SwitchRule") ? undefined : block(syntax, "braces")),
  "CaseLabel DefaultLabel SwitchLabel": (syntax) => syntax.as("label", {}),
  "BreakStatement ContinueStatement": jump,
  ReturnStatement: (syntax) => jump(syntax, syntax.children[1]?.lowered),
  ExpressionStatement: (syntax) => syntax.children[0] && syntax.as("plain", { expression: syntax.at(0).lowered }),
};
