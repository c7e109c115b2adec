import { parser } from "@lezer/cpp";
import type { Grammar } from "../../program/tree.ts";
import { regroup } from "./precedence.ts";

const SIGNS: Record<string, string> = { and: "&&", or: "||", not: "!" };

/** The parser knows neither C++'s words for its logical signs, nor the type of a function as a template's argument. */
const disguise = (source: string): string =>
  source
    .replace(/\b(and|or|not)\b/g, (word) => SIGNS[word].padEnd(word.length))
    .replace(/\b(?:std::)?function *<[^;=\n]{1,200}?\) *>/g, (type) => "auto".padEnd(type.length));

export const grammar: Grammar = {
  parser,
  disguise,
  correct: regroup,
  kinds: {
    name: ["Identifier"],
    number: ["Number", "PreprocArg"],
    member: ["FieldExpression"],
    subscript: ["SubscriptExpression"],
    parentheses: ["ParenthesizedExpression", "ConditionClause"],
    conditional: ["ConditionalExpression"],
    call: ["CallExpression"],
    arguments: ["ArgumentList"],
    function: ["FunctionDefinition", "LambdaExpression"],
    parameters: ["ParameterList"],
    block: ["CompoundStatement"],
    loop: ["WhileStatement", "ForStatement", "DoStatement", "ForRangeLoop"],
    declaration: ["Declaration"],
    definition: ["InitDeclarator", "AssignmentExpression", "PreprocDirective"],
    "plain statement": ["ExpressionStatement"],
  },
};
