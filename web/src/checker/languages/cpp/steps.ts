// The calls that report a program's steps, as watch.cpp defines them.

import { type Code, insideOf, type Node, type Variable, type Wrap, wrap } from "../../program/index.ts";
import { braceSteps } from "../brace-steps.ts";

/** An array of variable size fits no template, so it goes as a pointer and a length. */
function shown({ name, declaration, scope }: Variable): string {
  const isArray = declaration?.parent?.is("array") && !scope.is("function");
  const value = isArray ? `&${name}[0], sizeof ${name} / sizeof ${name}[0]` : name;
  return `minops_watch::variable(${JSON.stringify(name)}, ${value})`;
}

const opened = ({ text, from, to }: Node<"class">, { lowered }: Code): Wrap[] =>
  /^class\b[^;]*\{/.test(text) ? [wrap({ from: lowered.plain.indexOf("{", from) + 1, to }, "public:")] : [];

export const stepCalls = (code: Code): Wrap[] => [
  ...code.all("class").flatMap((one) => opened(one, code)),
  ...braceSteps(code, {
    step: (line, variables, unlessThere) =>
      `(__minops_step(${line}, ${unlessThere}) && (${[...variables.map(shown), "true"].join(", ")}))`,
    call: ({ body, trait }) =>
      body.is("block") && trait !== "compile-time" && [wrap(insideOf(body), "minops_watch::Call minops_this_call;")],
    // To name another would capture it.
    reaches: (owner, variable) => owner.trait === "lambda" && owner.mentions(variable),
  }),
];
