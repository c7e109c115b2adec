// The calls that report a program's steps, as support/Watch.java declares them.

import { type Wrap, wrap } from "../../program/splices.ts";
import { assignmentsIn, bare, branchesOf } from "../../program/statements.ts";
import type { Node, Syntax } from "../../program/tree.ts";
import { braceSteps } from "../brace-steps.ts";

const isStatic = (member?: Node): boolean => !!member?.child("Modifiers")?.child("keyword static");

/** Of the variable itself, and not of some other object's field or method by that name. */
function usesOf(name: string, inside: Node): Node[] {
  const isOwn = ({ parent, from }: Node): boolean =>
    !parent?.is("MethodName") && (!parent?.is("FieldAccess") || parent.from === from || parent.text === `this.${name}`);
  return inside.all("Identifier").filter((use) => use.text === name && isOwn(use));
}

/** Every way through the statement gives the variable a value, or leaves. It may miss some that do. */
function assigns(statement: Node, name: string): boolean {
  if (statement.is("Block")) return statement.children.some((one) => assigns(one, name));
  if (statement.is("IfStatement")) {
    const branches = branchesOf(statement);
    return branches.length > 1 && branches.every(({ body }) => assigns(body, name));
  }
  const [first] = statement.children;
  const isAssignment = statement.is("ExpressionStatement") && first?.is("AssignmentExpression");
  return isAssignment ? first.children[0].text === name : /^(Return|Throw)Statement$/.test(statement.type);
}

/** javac refuses to read a local that may have no value yet. */
function hasValue(variable: Node, place: Node): boolean {
  const declaration = variable.parent?.parent;
  if (!declaration?.is("Declaration")) return true;
  const isInitialised = !!variable.parent?.child("AssignOp");
  for (let node = place; node.parent; node = node.parent) {
    const earlier = node.parent.children.slice(0, node.parent.children.indexOf(node));
    // A case may be entered at its label, past whatever stands before that.
    const passed = earlier.slice(earlier.findLastIndex((one) => one.is("CaseLabel")) + 1);
    const isInOrder = node.parent.is("Block", "ConstructorBody", "SwitchBlock");
    if (isInOrder && passed.some((one) => assigns(one, variable.text))) return true;
    if (node.parent.holds(declaration)) return isInitialised && (!isInOrder || passed.includes(declaration));
  }
  return false;
}

function reaches(owner: Node, variable: Node): boolean {
  const declaration = variable.parent?.parent;
  if (usesOf(variable.text, owner).length === 0) return false;
  // In a constructor, a final field may have no value yet.
  if (declaration?.is("FieldDeclaration"))
    return isStatic(declaration) || !(isStatic(owner) || owner.is("ConstructorDeclaration"));
  // A lambda may name only a local that never changes.
  const scope = variable.inside("Block", "any function") as Node;
  const assigned = assignmentsIn(scope).map(({ targets: [target] }) => target);
  return !usesOf(variable.text, scope).some((use) => assigned.includes(use) || use.parent?.is("UpdateExpression"));
}

export const stepCalls = (code: Syntax): Wrap[] =>
  braceSteps(code, {
    step(line, variables, unlessThere) {
      const shown = variables.map(({ text }) => ` && minopsShow("${text}", ${text})`);
      return `minopsThen(minopsStep(${line}, ${unlessThere})${shown.join("")})`;
    },
    // javac knows that `while (true)` never ends, and asks for no `return` after it.
    beforeTest: (test, step) => (bare(test).text === "true" ? undefined : wrap(test, `${step} && (`, ")")),
    call(owner) {
      const block = owner.child("Block", "ConstructorBody");
      // A call of this(…) or super(…) must stay first.
      const inside = block && {
        from: block.child("ExplicitConstructorInvocation")?.to ?? block.from + 1,
        to: block.to - 1,
      };
      return inside && [wrap(inside, "minopsEnter(); try {", "} finally { minopsLeave(); }")];
    },
    reaches,
    hasValue,
  });
