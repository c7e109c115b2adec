import { parser } from "@lezer/java";
import type { Grammar } from "../../syntax/tree.ts";

export const grammar: Grammar = {
  parser,
  kinds: {
    name: ["Identifier", "Definition"],
    number: ["IntegerLiteral"],
    member: ["FieldAccess"],
    subscript: ["ArrayAccess"],
    parentheses: ["ParenthesizedExpression"],
    conditional: ["TernaryExpression"],
    call: ["MethodInvocation"],
    arguments: ["ArgumentList"],
    function: ["MethodDeclaration", "LambdaExpression"],
    parameters: ["FormalParameters"],
    block: ["Block"],
    loop: ["WhileStatement", "ForStatement", "DoStatement", "EnhancedForStatement"],
    declaration: ["LocalVariableDeclaration", "FieldDeclaration"],
    definition: ["VariableDeclarator", "AssignmentExpression"],
    "plain statement": ["ExpressionStatement"],
  },
};
