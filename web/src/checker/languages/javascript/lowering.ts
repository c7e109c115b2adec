import { parser } from "@lezer/javascript";
import type { Node } from "../../program/index.ts";
import * as lower from "../lowering.ts";
import type { Grammar, Syntax } from "../syntax.ts";
import { lexicon } from "./lexicon.ts";

const withTypes = parser.configure({ dialect: "ts" });
/** The = of `[heap[i], heap[j]] = [heap[j], heap[i]]`, whose left side is no pattern to the parser. */
const SWAP = /=(?= *\[)(?<=(?:^|[;{})]) *\[[^;=\n]{0,99}[\].][^;=\n]{0,99}\] *=)/gm;

/** The parser reads `yield v * 2` as `(yield v) * 2`, and in TypeScript `a < b && c > (d)` as a call. */
const parse: Grammar["parse"] = (plain) => {
  const text = plain.replace(/(?<=(?:^|[;{})])[ \t]*)yield(?= +[^*])/gm, "throw").replace(SWAP, "|");
  return (/[:<][ [(]*(number|boolean)\b|\b(namespace|module) +\w/.test(plain) ? withTypes : parser).parse(text);
};

/** The values or the patterns in a list, each with the value that an = gives it. */
function itemsOf(syntax: Syntax, children = syntax.children): Node[] {
  const parts = children.filter((one) => !one.is("TypeAnnotation", "Optional", "Privacy", "readonly"));
  return parts.flatMap((one, i) => {
    if (one.is("Spread", "Equals") || parts[i - 1]?.is("Equals")) return [];
    if (parts[i - 1]?.is("Spread")) return lower.wrapping("spread", syntax.group([parts[i - 1], one]));
    const [sign, value] = [parts[i + 1], parts[i + 2]];
    if (!sign?.is("Equals") || !value) return one.lowered;
    return syntax.group([one, sign, value]).as("assignment", { target: one.lowered, value: value.lowered });
  });
}

/** Its value or its pattern, and its key if that is worked out. */
function propertyIn(property: Syntax): Node[] {
  const [key, ...rest] = property.children;
  if (!key || property.child("ParamList")) return [defining(property)];
  const isShorthand = key.is("PropertyDefinition", "VariableDefinition") && (!rest[0] || rest[0].is("Equals"));
  if (isShorthand) key.leaf("name", { name: key.text, isShorthand });
  return itemsOf(property, !isShorthand && key.is("PropertyDefinition", "PropertyName") ? rest : property.children);
}

function defining(syntax: Syntax): Node {
  const [head, given] = [syntax.child("VariableDefinition"), syntax.child("ParamList")];
  const own = (head ?? syntax.child("PropertyDefinition", "PrivatePropertyDefinition"))?.text ?? "";
  const usual = syntax.is("ArrowFunction") ? "lambda" : own === "constructor" ? own : undefined;
  const trait = syntax.child("Star") ? "generator" : usual;
  const fields = { name: own, declared: head && lower.name(head), body: syntax.at(-1).lowered };
  return lower.definition(syntax, given ? itemsOf(given) : [], { ...fields, trait });
}

function declaration(syntax: Syntax, [keyword, ...parts] = syntax.children): Node {
  const scope = keyword.is("var") ? "function" : "block";
  const declarators = itemsOf(syntax, parts).map((one) => lower.declaring(scope, one));
  return syntax.as("declaration", { declarators, lock: keyword.is("const") ? lower.word(keyword) : undefined });
}

function forLoop(syntax: Syntax): Node | undefined {
  const head = syntax.child("ForSpec", "ForOfSpec", "ForInSpec");
  const body = syntax.at(-1) === head ? undefined : syntax.at(-1);
  if (!head || head.is("ForSpec")) return head && lower.countingLoop(syntax, head.children, body);
  const targets = head.children.slice(0, -2);
  const target = targets.length > 1 ? declaration(head.group(targets)) : targets[0]?.lowered;
  return lower.loop(syntax, "each", body, { target, through: head.at(-1).lowered });
}

const isMember = (syntax: Syntax): boolean => syntax.is("MemberExpression") && !syntax.text.endsWith("]");
const argumentsOf = (syntax: Syntax): Node[] => (syntax.at(-1).is("ArgList") ? itemsOf(syntax.at(-1)) : []);

export const grammar: Grammar = {
  lexicon,
  parse,
  rules: {
    ...lower.COMMON,
    "VariableName VariableDefinition": lower.name,
    Number: lower.number,
    "String TemplateString BooleanLiteral null": lower.literal,
    "ArrayExpression ArrayPattern": (syntax) => lower.list(syntax, itemsOf(syntax)),
    "ObjectExpression ObjectPattern": (syntax) =>
      syntax.as("collection", { members: syntax.children.flatMap(propertyIn) }),
    MemberExpression: (syntax) => (isMember(syntax) ? lower.member(syntax) : lower.index(syntax)),
    CallExpression: (syntax) => lower.call(syntax, syntax.at(0), isMember(syntax.at(0)), argumentsOf(syntax)),
    NewExpression(syntax) {
      const made = syntax.at(1).is("InstantiationExpression") ? syntax.at(1).at(0) : syntax.at(1);
      return Object.assign(lower.call(syntax, made, false, argumentsOf(syntax)), { isNew: true });
    },
    BinaryExpression(syntax) {
      if (syntax.child("as", "satisfies")) return lower.cast(syntax, 0);
      return syntax.at(1).text === "=" ? lower.assignment(syntax) : lower.binary(syntax);
    },
    "YieldExpression ThrowStatement": (syntax) =>
      syntax.text.startsWith("yield") ? lower.wrapping("yield", syntax) : undefined,
    "TypeAnnotation TypeAliasDeclaration InterfaceDeclaration": (syntax) => syntax.leaf("other", {}),
    VariableDeclaration: (syntax) => syntax.children[0] && declaration(syntax),
    ForStatement: forLoop,
    "FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration": defining,
    PropertyDeclaration(syntax) {
      const [key, sign] = [syntax.child("PropertyDefinition", "PrivatePropertyDefinition"), syntax.child("Equals")];
      const target = key && sign && key.leaf("member", { name: key.text, object: lower.word(key.part(key)) });
      return target && sign && lower.assigned(syntax, target, lower.word(sign), syntax.at(-1).lowered);
    },
    ClassExpression: (syntax) => syntax.as("class", {}),
    ClassDeclaration: (syntax) => syntax.as("class", { declared: lower.declaring("block", lower.name(syntax.at(1))) }),
  },
};
