// How a program is called.

import { applied, blank } from "../../program/index.ts";
import { Parsed } from "../syntax.ts";
import { grammar } from "./lowering.ts";

/** A call of solution that sets a global is a test of the learner's own, and would run first. The global stays. */
export function withoutOwnTests(source: string): string {
  const parsed = new Parsed(grammar, source);
  const trials = parsed.root.all("CallExpression").filter((call) => {
    const declaration = call.inside("Declaration", "FunctionDefinition", "LambdaExpression");
    return /\bsolution$/.test(call.at(0).text) && declaration?.is("Declaration") && declaration.parent === parsed.root;
  });
  return applied(
    source,
    trials.map((call) => blank(source, call, "0")),
  );
}

export function callOf(source: string): string {
  const types = new Parsed(grammar, source).root.all("ClassSpecifier", "StructSpecifier");
  return types.some((type) => type.child("TypeIdentifier")?.text === "Solution") ? "Solution().solution" : "solution";
}
