import { parser } from "@lezer/javascript";
import type { Grammar } from "../../syntax/tree.ts";

export const grammar: Grammar = {
  parser: parser.configure({ dialect: "ts" }),
  kinds: {
    name: ["VariableName", "VariableDefinition"],
    number: ["Number"],
    member: ["MemberExpression"],
    subscript: ["MemberExpression"],
    parentheses: ["ParenthesizedExpression"],
    conditional: ["ConditionalExpression"],
    call: ["CallExpression"],
    arguments: ["ArgList"],
    function: ["FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration"],
    parameters: ["ParamList"],
    block: ["Block"],
    loop: ["WhileStatement", "ForStatement", "DoStatement"],
    declaration: ["VariableDeclaration"],
    definition: ["VariableDeclaration", "AssignmentExpression", "PropertyDeclaration"],
    "plain statement": ["ExpressionStatement"],
  },
};
