import { parse } from "acorn";
import { transform } from "sucrase";
import { after, applied, before, blank, type Code, type Node, replace } from "../../program/index.ts";
import { type Note, Unusable } from "../../report/index.ts";
import { Parsed } from "../syntax.ts";
import { countedArrays } from "./allocations.ts";
import { grammar } from "./lowering.ts";
import { notesOn } from "./notes.ts";
import { callsRunner, trials } from "./own-tests.ts";
import { quickQueue } from "./queues.ts";

type ParseError = Error & { loc?: { line: number } };

function errorIn(script: string, sourceType: "script" | "module" = "script"): ParseError | undefined {
  try {
    parse(script, { ecmaVersion: "latest", sourceType });
    return undefined;
  } catch (error) {
    return error as ParseError;
  }
}

/** Returns a plain script with the same line numbers, without running anything. Throws Unusable. */
export function toScript(code: Code): { script: string; asGiven?: string; notes: Note[] } {
  const { source } = code;
  // Plain JavaScript is tried first, because a < b > (c) means something else in TypeScript.
  const asScript = errorIn(source);
  const script = asScript ? translated(source) : source;
  const tree = code.with(script);
  const { statements } = tree.root;
  const [runners, calling] = [statements.filter(callsRunner), trials(statements.filter((one) => !callsRunner(one)))];
  // Where the parser has stumbled, a use of a queue may have been lost.
  const queues = tree.lowered.errors.length > 0 ? [] : tree.variables.flatMap(quickQueue);
  const wraps = [...queues, ...tree.all().flatMap(countedArrays)];
  const without = (leftOut: Node[]): string => {
    const kept = wraps.filter((one) => !leftOut.some((statement) => statement.holds(one)));
    const calls = kept.flatMap((one) => [before(one, one.open), after(one, one.close)]);
    const changed = applied(script, [...leftOut.map((statement) => blank(script, statement, ";")), ...calls]);
    // Nor may its stumble make a valid script invalid.
    return tree.lowered.errors.length === 0 || !errorIn(changed) ? changed : script;
  };
  return {
    script: without([...runners, ...calling]),
    asGiven: calling.length > 0 ? without(runners) : undefined,
    notes: [...(asScript ? [whyNotPlain(source, asScript)] : []), ...notesOn(tree)],
  };
}

function translated(source: string): string {
  try {
    const { code } = transform(withoutNamespaces(source), {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    });
    // The judge runs sloppy scripts, and that transform adds strict mode.
    const script = code.replace('"use strict";', "");
    parse(script, { ecmaVersion: "latest" });
    return script;
  } catch (error) {
    const { message, loc } = error as ParseError;
    const withoutPlace = message.replace(/ \(\d+:\d+\)$/, "");
    throw new Unusable({ verdict: "invalid", reason: "syntax", message: withoutPlace, line: loc?.line });
  }
}

function whyNotPlain(source: string, asScript: ParseError): Note {
  const asModule = errorIn(source, "module");
  return { reason: asModule ? "typescript" : "module", line: (asModule ?? asScript).loc?.line ?? 1 };
}

/** Sucrase drops a namespace with all that it holds. Unwrapped, its exports are the module's. */
function withoutNamespaces(source: string): string {
  if (!/\b(?:namespace|module)\s+\w/.test(source)) return source;
  const splices = new Parsed(grammar, source).root.all("NamespaceDeclaration").flatMap((node) => {
    const [name, block] = [node.child("VariableDefinition"), node.child("Block")];
    if (!name || !block || node.parent?.is("AmbientDeclaration")) return [];
    const { from } = node.parent?.is("ExportDeclaration") ? node.parent : node;
    return [
      blank(source, { from, to: block.from + 1 }, `var ${name.text} = exports;`),
      replace({ from: block.to - 1, to: block.to }, ""),
    ];
  });
  return applied(source, splices);
}
