import { parser } from "@lezer/javascript";
import type { Grammar } from "../../program/tree.ts";

export const grammar: Grammar = {
  parser: parser.configure({ dialect: "ts" }),
  // The parser reads `yield v * 2` as `(yield v) * 2`.
  disguise: (source) => source.replace(/(?<=(?:^|[;{})])[ \t]*)yield(?= +[^*])/gm, "throw"),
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
