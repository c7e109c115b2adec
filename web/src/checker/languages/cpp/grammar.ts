import { parser } from "@lezer/cpp";
import type { Grammar } from "../../syntax/tree.ts";

export const grammar: Grammar = {
  parser,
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
