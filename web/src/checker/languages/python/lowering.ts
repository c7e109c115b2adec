import { parser } from "@lezer/python";
import type { Node } from "../../program/index.ts";
import * as lower from "../lowering.ts";
import type { Grammar, Syntax } from "../syntax.ts";
import { lexicon } from "./lexicon.ts";

/** The children, of which one that follows a star is spread. */
const elements = (syntax: Syntax, children = syntax.children): Node[] =>
  children.flatMap((one, i) => {
    if (one.is("*", "**", "AssignOp") || children[i + 1]?.is("AssignOp")) return [];
    return children[i - 1]?.is("*", "**")
      ? lower.wrapping("spread", syntax.group([children[i - 1], one]))
      : one.lowered;
  });

/** Several are a tuple with no brackets. */
function oneOf(syntax: Syntax, children: Syntax[]): Node {
  const members = elements(syntax, children);
  return members.length === 1 ? members[0] : lower.list(syntax.group(children), members);
}

/** The children, cut before each of those types. */
function cutBefore(children: Syntax[], ...types: string[]): Syntax[][] {
  const starts = children.flatMap((one, i) => (i === 0 || one.is(...types) ? i : []));
  return starts.map((start, i) => children.slice(start, starts[i + 1]));
}

function headOf(syntax: Syntax, children: Syntax[], scope: "block" | "function"): { target: Node; through: Node } {
  const [[, ...targets] = [], [, ...values] = []] = cutBefore(children, "in");
  return { target: lower.declaring(scope, oneOf(syntax, targets)), through: oneOf(syntax, values) };
}

function comprehension(syntax: Syntax): Node {
  const [element = [], ...parts] = cutBefore(syntax.children, "for", "if");
  const clauses = parts.flatMap((part) =>
    part[0].is("for") ? syntax.group(part).as("clause", headOf(syntax, part, "block")) : [],
  );
  const conditions = parts.flatMap(([keyword, test]) => (keyword.is("if") && test ? test.lowered : []));
  return syntax.as("comprehension", { element: oneOf(syntax, element), clauses, conditions });
}

function calling(syntax: Syntax): Node {
  const given = syntax.at(-1);
  // The name before an = is a parameter's, and no variable here.
  for (const [i, one] of given.children.entries()) if (given.children[i + 1]?.text === "=") lower.word(one);
  const args = given.child("for") ? [lower.unpassable(comprehension(given.group(given.children)))] : elements(given);
  return lower.call(syntax, syntax.at(0), !!syntax.at(0).child("PropertyName"), args);
}

/** Of a chain such as a = b = 0, the targets are one collection. */
function assigning(syntax: Syntax): Node | undefined {
  const parts = syntax.children.filter((one) => !one.is("TypeDef"));
  const at = parts.findLastIndex((one) => one.is("AssignOp", "UpdateOp"));
  if (at < 1) return undefined;
  const targets = parts.slice(0, at).filter((one) => !one.is("AssignOp"));
  const [target, value] = [lower.declaring("function", oneOf(syntax, targets)), oneOf(syntax, parts.slice(at + 1))];
  const expression = lower.assigned(syntax.group(syntax.children), target, lower.word(parts[at]), value);
  return syntax.as("plain", { expression });
}

function defining(syntax: Syntax): Node {
  const head = syntax.is("LambdaExpression") ? undefined : syntax.child("VariableName");
  const all = syntax.child("ParamList")?.children ?? [];
  const names = all.filter((one, i) => one.is("VariableName") && !all[i - 1]?.is("AssignOp")).map(lower.lowered);
  const isMethod = syntax.inside("ClassDefinition", "FunctionDefinition")?.is("ClassDefinition");
  const declared = head && (isMethod ? void lower.word(head) : lower.name(head));
  const trait = !head ? "lambda" : head.text === "__init__" ? "constructor" : undefined;
  return lower.definition(syntax, names, { name: head?.text ?? "", declared, body: syntax.at(-1).lowered, trait });
}

const statementsIn = ({ children }: Syntax): Syntax[] =>
  children.flatMap((one) => (one.is("StatementGroup") ? one.children : one));

export const grammar: Grammar = {
  lexicon,
  parse: (plain) => parser.parse(plain),
  rules: {
    ...lower.COMMON,
    File: (syntax) => lower.block(syntax, "file", statementsIn(syntax)),
    Body: (syntax) => lower.block(syntax.group(syntax.children), "indented", statementsIn(syntax)),
    // In a class, self is the same object in every method, as `this` is elsewhere.
    VariableName: (syntax) =>
      syntax.text === "self" && syntax.inside("ClassDefinition") ? lower.word(syntax) : lower.name(syntax),
    // f"{a + b=}" prints its own source.
    FormatReplacement: (syntax) => syntax.child("FormatSelfDoc") && syntax.leaf("other", {}),
    Number: lower.number,
    "String FormatString ContinuedString Boolean None": lower.literal,
    "ArrayExpression TupleExpression": (syntax) => lower.list(syntax, elements(syntax)),
    "SetExpression DictionaryExpression": (syntax) => syntax.as("collection", { members: elements(syntax) }),
    "ComprehensionExpression ArrayComprehensionExpression": comprehension,
    "SetComprehensionExpression DictionaryComprehensionExpression": comprehension,
    ConditionalExpression(syntax) {
      const [then, condition, otherwise] = [0, 2, 4].map((i) => syntax.at(i).lowered);
      return syntax.as("conditional", { condition, sides: [then, otherwise] });
    },
    MemberExpression(syntax) {
      const inner = syntax.child("Subscript");
      if (!inner) return lower.member(syntax);
      return syntax.as("index", { table: syntax.at(0).lowered, index: oneOf(inner, inner.children) });
    },
    Slice: (syntax) => lower.unpassable(syntax.as("other", {})),
    CallExpression: calling,
    NamedExpression: (syntax) => syntax.children[1] && lower.declaring("function", lower.assignment(syntax) as Node),
    "YieldStatement YieldExpression": (syntax) =>
      lower.wrapping("yield", syntax, oneOf(syntax, syntax.children.slice(syntax.child("from") ? 2 : 1))),
    TypeDef: (syntax) => syntax.leaf("other", {}),
    "AssignStatement UpdateStatement": assigning,
    ReturnStatement: (syntax) => lower.jump(syntax, syntax.children[1] && oneOf(syntax, syntax.children.slice(1))),
    ForStatement(syntax) {
      const head = headOf(syntax, cutBefore(syntax.children, "Body")[0], "function");
      return lower.loop(syntax, "each", syntax.child("Body"), head);
    },
    "FunctionDefinition LambdaExpression": defining,
    ClassDefinition: (syntax) =>
      syntax.as("class", { declared: lower.declaring("function", lower.name(syntax.at(1))) }),
    ScopeStatement: (syntax) =>
      syntax.as("outer", { names: syntax.children.slice(1).map(lower.name), isGlobal: syntax.at(0).is("global") }),
    ImportStatement(syntax) {
      const [, module = "", names = ""] = /^(?:from +(\S+) +)?import\b(.*)/s.exec(syntax.text) ?? [];
      const provides = names.split(",").map((one) => `${module}.${one.replace(/[()\\]/g, "").trim()}`);
      return syntax.leaf("import", { provides, mustStayFirst: module === "__future__" });
    },
  },
};
