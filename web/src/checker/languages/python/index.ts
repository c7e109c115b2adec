import { parser } from "@lezer/python";
import type { Language } from "../language.ts";
import { idioms } from "./idioms.ts";
import { lexicon } from "./lexicon.ts";
import global from "./samples/global.py?text";
import greedy from "./samples/greedy.py?text";
import shift from "./samples/shift.py?text";
import stack from "./samples/stack.py?text";
import { toolchain } from "./toolchain.ts";

export const python: Language = {
  name: "Python",
  sign: /^[ \t]*def[ \t]+\w+ *\(|^[ \t]*solution *= *lambda\b/m,
  parser,
  kinds: {
    name: ["VariableName"],
    number: ["Number"],
    member: ["MemberExpression"],
    subscript: ["MemberExpression"],
    parentheses: ["ParenthesizedExpression"],
    conditional: ["ConditionalExpression"],
    call: ["CallExpression"],
    arguments: ["ArgList"],
    function: ["FunctionDefinition", "LambdaExpression"],
    parameters: ["ParamList"],
    block: ["Body"],
    loop: ["WhileStatement", "ForStatement"],
    declaration: ["AssignStatement"],
    definition: ["AssignStatement"],
    "plain statement": ["ExpressionStatement", "AssignStatement", "UpdateStatement"],
  },
  spelling: {
    terms: { queue: "deque.popleft()", set: "set", largest: "sys.maxsize", shift: "pop(0)" },
    indent: "    ",
    equals: "==",
    differs: "!=",
    and: "and",
    or: "or",
    not: "not ",
    elseIf: "elif",
    nothing: "pass",
    least: "min",
    declare: (name, value) => `${name} = ${value}`,
    set: (name) => ({
      declaration: `${name} = set()`,
      has: (value) => `${value} in ${name}`,
      add: (value) => `${name}.add(${value})`,
    }),
    rivals: [
      ["min", "max"],
      ["True", "False"],
      ["pop", "popleft"],
      ["append", "appendleft", "extend"],
      ["/", "//"],
    ],
    infinity: /float\(["']inf["']\)|math\.inf|sys\.maxsize/,
    statement: (code) => code,
    when: (condition, statement) => `if ${condition}: ${statement}`,
    either: (condition, then, otherwise) => `${then} if ${condition} else ${otherwise}`,
  },
  lexicon,
  idioms,
  samples: { greedy, stack, shift, global },
  toolchain,
};
