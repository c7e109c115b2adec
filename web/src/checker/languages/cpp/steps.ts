// The calls that report a program's steps, as watch.cpp defines them.

import { type Wrap, wrap } from "../../program/splices.ts";
import type { Node, Syntax } from "../../program/tree.ts";
import { braceSteps } from "../brace-steps.ts";

/** An array of variable size fits no template, so it goes as a pointer and a length. */
function shown(variable: Node): string {
  const { text } = variable;
  const isArray = variable.parent?.is("ArrayDeclarator") && !variable.inside("ParameterDeclaration");
  const value = isArray ? `&${text}[0], sizeof ${text} / sizeof ${text}[0]` : text;
  return `minops_watch::variable(${JSON.stringify(text)}, ${value})`;
}

export const stepCalls = (code: Syntax): Wrap[] =>
  braceSteps(code, {
    step: (line, variables, unlessThere) =>
      `(__minops_step(${line}, ${unlessThere}) && (${[...variables.map(shown), "true"].join(", ")}))`,
    call(owner) {
      const block = owner.child("CompoundStatement");
      // The parser may take `pair<int, int> p{x, 0}` for a function.
      const isVariable =
        owner.is("FunctionDefinition") &&
        owner.children.slice(0, -1).every((part) => part.all("any parameters").length === 0);
      if (!block || isVariable || owner.child("keyword constexpr", "keyword consteval")) return undefined;
      return [wrap({ from: block.from + 1, to: block.to - 1 }, "minops_watch::Call minops_this_call;")];
    },
    // To name another would capture it.
    reaches: (owner, variable) => owner.is("LambdaExpression") && owner.mentions(variable.text),
  });
