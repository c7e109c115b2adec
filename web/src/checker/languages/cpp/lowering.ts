import { parser } from "@lezer/cpp";
import type { Node } from "../../program/index.ts";
import * as lower from "../lowering.ts";
import type { Grammar, Syntax } from "../syntax.ts";
import { lexicon } from "./lexicon.ts";
import { regroup } from "./precedence.ts";

const SIGNS: Record<string, string> = { and: "&&", or: "||", not: "!" };

/**
 * The parser knows neither C++'s words for its logical signs, nor the type of a function as a template's argument, nor
 * Korean names. It reserves some words that are names, and takes `pair<int, int> p{x, 0};` for a function.
 */
const disguise = (plain: string): string =>
  plain
    .replace(/\b(and|or|not)\b/g, (text) => SIGNS[text].padEnd(text.length))
    .replace(/\b(?:std::)?function *<[^;=\n]{1,200}?\) *>/g, (text) => "auto".padEnd(text.length))
    .replace(/\b(?:restrict|module|import|final|override)\b(?! +\{)/g, (text) => `x${text.slice(1)}`)
    .replace(/[^\0-\x7f]/g, "x")
    .replace(/(?<=> *\w+ *)\{((?:[^{};]|\{[^{};]*\})+)\}(?= *[;,])/g, "($1)");

const isDeclarator = (syntax: Syntax): boolean => /Declarator$|^(Field)?Identifier$/.test(syntax.kind);
const isType = (syntax: Syntax): boolean => /Type|^auto$|^(Struct|Class)Specifier$/.test(syntax.kind);

/** What looks like the declaration of a function is a variable with arguments, if those may be variables. */
function isVariable(declarator: Syntax): boolean {
  const given = declarator.at(1).children;
  const areNames = given.length > 0 && given.every((one) => one.children.length === 1 && one.child("TypeIdentifier"));
  return areNames || !!declarator.inside("CompoundStatement")?.inside("FunctionDefinition", "LambdaExpression");
}

/** The parser may have taken it for a parameter, and its names for types. */
function argumentIn(syntax: Syntax): Node {
  const names = syntax.all("TypeIdentifier", "Identifier").map(lower.name);
  return syntax.children.length === 1 && names[0] ? names[0] : lower.unpassable(syntax.leaf("other", {}, names));
}

/** The arguments of a constructor, or the elements in braces. */
function made(given: Syntax, named?: Syntax, whole = given): Node {
  const args = given.children.map(given.is("ParameterList") ? argumentIn : lower.lowered);
  const own = /[\p{L}\w]+(?=\s*(<|$))/u.exec(named?.text ?? "")?.[0] ?? "";
  const isList = given.text.startsWith("{");
  const node = isList ? lower.list(whole, args) : whole.as("call", { name: own, args, isNew: true });
  return whole === given ? lower.unpassable(node) : node;
}

function declarator(syntax: Syntax): Node {
  if (syntax.is("Identifier", "FieldIdentifier")) return lower.name(syntax);
  if (syntax.is("StructuredBindingDeclarator")) return lower.list(syntax, syntax.children.map(lower.name));
  const inner = syntax.children.find(isDeclarator);
  if (!inner || (syntax.is("FunctionDeclarator") && !isVariable(syntax))) return syntax.leaf("other", {});
  const [target, last] = [declarator(inner), syntax.at(-1)];
  if (syntax.is("ArrayDeclarator"))
    return syntax.as("array", { declared: target, sizes: last === inner ? [] : [last.lowered] });
  if (!syntax.is("InitDeclarator", "FunctionDeclarator") || last === inner) return target;
  const type = syntax.parent?.children.find(isType);
  const value = last.is("ArgumentList", "ParameterList") ? made(last, type) : last.lowered;
  return syntax.as("assignment", { target, value });
}

function declaration(syntax: Syntax): Node {
  const lock = syntax.child("const", "constexpr");
  // An = has no node, and what follows one is a value.
  const isValue = ({ from }: Syntax): boolean => syntax.part({ from: syntax.from, to: from }).text.endsWith("=");
  const parts = syntax.children.filter((one) => isDeclarator(one) && !isValue(one));
  return syntax.as("declaration", {
    declarators: parts.map((one) => lower.declaring("block", declarator(one))),
    type: syntax.children.find(isType)?.lowered,
    lock: lock && lower.word(lock),
    isConstant: !!lock,
    isStatic: !!syntax.child("static"),
  });
}

function defining(syntax: Syntax): Node {
  const [given] = syntax.children.slice(0, -1).flatMap((one) => one.all("ParameterList"));
  // It takes `Node start{};` for a function too.
  if (!given && syntax.is("FunctionDefinition")) return syntax.leaf("word", {});
  const head = syntax.is("LambdaExpression") ? undefined : given?.parent?.at(0);
  const usual = !head ? "lambda" : syntax.children.some(isType) ? undefined : "constructor";
  const trait = syntax.child("constexpr", "consteval") ? "compile-time" : usual;
  const isFree = head?.is("Identifier") && !syntax.inside("FieldDeclarationList");
  const named = head && (isFree ? { declared: lower.name(head) } : { word: lower.word(head) });
  const fields = { ...named, name: head?.text.replace(/.*::/, "") ?? "", body: syntax.at(-1).lowered };
  return lower.definition(syntax, given?.children.map(declaration) ?? [], { ...fields, trait });
}

/** A case stands beside its statements, as in the other languages. */
function braces(syntax: Syntax): Node | undefined {
  if (syntax.parent?.is("NamespaceDefinition", "LinkageSpecification")) return undefined;
  const statements = syntax.children.flatMap((one): Node[] => {
    if (!one.is("CaseStatement")) return [one.lowered];
    const at = one.at(0).is("case") ? 2 : 1;
    return [one.group(one.children.slice(0, at)).as("label", {}), ...one.children.slice(at).map(lower.lowered)];
  });
  return syntax.as("block", { form: "braces", statements });
}

function directive(syntax: Syntax): Node {
  const header = /^#\s*include\s*[<"](.*?)[>"]/.exec(syntax.text)?.[1];
  if (header) return syntax.leaf("import", { provides: [header] });
  const [head, body] = [syntax.child("Identifier"), syntax.child("PreprocArg")];
  if (!head || !body || /^#\s*define\s+\w+\(/.test(syntax.text)) return syntax.leaf("other", {});
  const [target, value] = [lower.declaring("block", lower.name(head)), body.part(body)];
  return syntax.leaf("assignment", { target, value: lower.number(value) ?? lower.word(value) });
}

/** `cout << a << b` is one call. */
function printing(syntax: Syntax): Node | undefined {
  const args: Syntax[] = [];
  let stream = syntax;
  for (; stream.is("BinaryExpression") && stream.at(1).text === "<<"; stream = stream.at(0))
    args.unshift(stream.at(-1));
  const isStream = args.length > 0 && /^(std::)?cout$/.test(stream.text);
  return isStream ? lower.unpassable(syntax.leaf("call", { name: "cout", args: args.map(lower.lowered) })) : undefined;
}

function calling(syntax: Syntax): Node {
  const [callee, args] = [syntax.at(0), syntax.at(-1).children.map(lower.lowered)];
  if (/^(std::)?tie$/.test(callee.text)) return syntax.leaf("collection", { members: args });
  return lower.call(syntax, callee, callee.is("FieldExpression"), args);
}

function declaredType(syntax: Syntax): Node {
  const own = syntax.children.findLast((one) => one.is("TypeIdentifier"));
  const isDefined = own && (syntax.is("TypeDefinition", "AliasDeclaration") || syntax.child("FieldDeclarationList"));
  return syntax.as("class", { declared: isDefined && lower.declaring("block", lower.name(own)) });
}

export const grammar: Grammar = {
  lexicon,
  parse: (plain) => parser.parse(disguise(plain)),
  correct: regroup,
  rules: {
    ...lower.COMMON,
    PreprocDirective: directive,
    UsingDeclaration: (syntax) => syntax.leaf("import", { provides: [syntax.text.split(/[\s;]+/, 3).join(" ")] }),
    Identifier: lower.name,
    // It is the library's, so no variable of the program is meant.
    ScopedIdentifier: (syntax) =>
      syntax.children.length > 2
        ? syntax.leaf("member", { name: syntax.at(-1).text, object: lower.word(syntax.at(0)) })
        : lower.name(syntax.at(-1)),
    Number: lower.number,
    "String RawString ConcatenatedString CharLiteral True False nullptr NULL": lower.literal,
    "PrimitiveType SizedTypeSpecifier TypeIdentifier ScopedTypeIdentifier TemplateType TemplateFunction": lower.type,
    ConditionClause: lower.bracketed,
    BinaryExpression: (syntax) => printing(syntax) ?? lower.binary(syntax),
    FieldExpression: lower.field,
    SubscriptExpression: lower.index,
    CallExpression: calling,
    InitializerList: made,
    CompoundLiteralExpression: (syntax) => made(syntax.at(-1), undefined, syntax),
    NewExpression(syntax) {
      const sizes = syntax.all("NewDeclarator").map((one) => one.at(0).lowered);
      if (sizes.length > 0) return syntax.as("array", { sizes });
      return made(syntax.child("ArgumentList") ?? syntax.end, syntax.at(1), syntax);
    },
    "Declaration FieldDeclaration": declaration,
    CompoundStatement: braces,
    ForStatement: (syntax) => lower.countingLoop(syntax, syntax.children.slice(1, -1), syntax.at(-1)),
    ForRangeLoop: (syntax) =>
      lower.eachLoop(syntax, syntax.group(syntax.children.slice(1, -1)), declaration, syntax.at(-1)),
    "FunctionDefinition LambdaExpression": defining,
    "StructSpecifier ClassSpecifier TypeDefinition AliasDeclaration": declaredType,
  },
};
