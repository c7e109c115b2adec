import { type Program, parse } from "acorn";
import { transform } from "sucrase";
import { Unusable } from "../../model.ts";
import { applied, blank, replace } from "../../syntax/edits.ts";
import { Syntax } from "../../syntax/tree.ts";
import { grammar } from "./grammar.ts";
import { withoutOwnTests } from "./own-tests.ts";

const parsed = (script: string): Program => parse(script, { ecmaVersion: "latest" });

/** Returns a plain script with the same line numbers, without running anything. */
export function toScript(source: string): string {
  try {
    return withoutOwnTests(source, parsed(source));
  } catch {
    // TypeScript or a module, perhaps. Plain JavaScript goes first because a < b > (c) means something else there.
  }
  try {
    const { code } = transform(withoutNamespaces(source), {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    });
    // The judge runs sloppy scripts, and that transform adds strict mode.
    const script = code.replace('"use strict";', "");
    return withoutOwnTests(script, parsed(script));
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new Unusable({
      verdict: "invalid",
      reason: "syntax",
      message: message.replace(/ \(\d+:\d+\)$/, ""),
      line: loc?.line,
    });
  }
}

/** Sucrase drops a namespace with all that it holds. Unwrapped, its exports are the module's. */
function withoutNamespaces(source: string): string {
  if (!/\b(?:namespace|module)\s+\w/.test(source)) return source;
  const edits = new Syntax(grammar, source).root.all("NamespaceDeclaration").flatMap((node) => {
    const [name, block] = [node.child("VariableDefinition"), node.child("Block")];
    if (!name || !block || node.parent?.is("AmbientDeclaration")) return [];
    const { from } = node.parent?.is("ExportDeclaration") ? node.parent : node;
    const opening = { from, to: block.from + 1, text: source.slice(from, block.from) };
    return [blank(opening, `var ${name.text} = exports;`), replace({ from: block.to - 1, to: block.to }, "")];
  });
  return applied(source, edits);
}
