// The calls that report a program's steps, as support/Watch.java declares them.

import { type Code, insideOf, isConstant, type Node, type Variable, type Wrap, wrap } from "../../program/index.ts";
import { braceSteps } from "../brace-steps.ts";

/** Every way through the statement gives the variable a value, or leaves. It may miss some that do. */
function assigns(one: Node, variable: Variable): boolean {
  if (one.is("block")) return one.statements.some((inner) => assigns(inner, variable));
  if (one.is("if")) return one.branches.length > 1 && one.branches.every(({ body }) => assigns(body, variable));
  if (one === variable.statement) return !!variable.firstValue;
  if (!one.is("plain")) return one.is("jump") && one.word === "return";
  const { expression } = one;
  return expression.is("assignment") && expression.target.is("name") && expression.target.variable === variable;
}

/** javac refuses to read a local that may have no value yet. */
function hasValue(variable: Variable, place: Node): boolean {
  const { scope } = variable;
  if (!scope.is("block", "loop") || (scope.is("loop") && scope.through)) return true;
  for (let node = place; node.parent && node !== scope; node = node.parent) {
    const earlier = node.parent.is("block") ? node.parent.children.slice(0, node.parent.children.indexOf(node)) : [];
    // A case may be entered at its label, past whatever stands before that.
    const passed = earlier.slice(earlier.findLastIndex((one) => one.is("label")) + 1);
    if (passed.some((one) => assigns(one, variable))) return true;
  }
  return scope.is("loop") && !!variable.firstValue;
}

function reaches(owner: Node<"function">, variable: Variable): boolean {
  if (!owner.mentions(variable)) return false;
  // A lambda may name only a local that never changes.
  if (!variable.scope.is("class")) return variable.names.slice(1).every(({ isWritten }) => !isWritten);
  // In a constructor, a final field may have no value yet.
  return !!variable.statement?.isStatic || !owner.trait || owner.trait === "lambda";
}

export const stepCalls = (code: Code): Wrap[] =>
  braceSteps(code, {
    step(line, variables, unlessThere) {
      const shown = variables.map(({ name }) => ` && minopsShow("${name}", ${name})`);
      return `minopsThen(minopsStep(${line}, ${unlessThere})${shown.join("")})`;
    },
    // javac knows that a loop with a constant condition never ends, and asks for no `return` after it.
    beforeTest: (test, step) => (isConstant(test) ? undefined : wrap(test, `${step} && (`, ")")),
    call: ({ body }) =>
      body.is("block") && [wrap(insideOf(body), "minopsEnter(); try {", "} finally { minopsLeave(); }")],
    reaches,
    hasValue,
  });
