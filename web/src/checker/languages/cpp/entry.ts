// How a program is called.

import { applied, blank } from "../../program/splices.ts";
import { Syntax } from "../../program/tree.ts";
import { grammar } from "./grammar.ts";

/** A call of solution that sets a global is a test of the learner's own, and would run first. The global stays. */
export function withoutOwnTests(source: string): string {
  const syntax = new Syntax(grammar, source);
  const trials = syntax.calls("solution").filter(({ node }) => {
    const declaration = node.inside("Declaration", "FunctionDefinition", "LambdaExpression");
    return declaration?.is("Declaration") && declaration.parent === syntax.root;
  });
  return applied(
    source,
    trials.map(({ node }) => blank(node, "0")),
  );
}

export function callOf(source: string): string {
  const types = new Syntax(grammar, source).root.all("ClassSpecifier", "StructSpecifier");
  return types.some((type) => type.child("TypeIdentifier")?.text === "Solution") ? "Solution().solution" : "solution";
}
