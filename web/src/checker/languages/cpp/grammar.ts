import { parser } from "@lezer/cpp";
import type { Grammar } from "../../syntax/tree.ts";
import { regroup } from "./precedence.ts";

export const grammar: Grammar = {
  parser,
  // The parser takes the word for a suffix of the number.
  disguise: (source) => source.replace(/\b\d+(?=\s+(?:and|or)\b)/g, (digits) => "_".repeat(digits.length)),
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
