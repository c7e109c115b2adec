import { type Program, parse } from "acorn";
import { transform } from "sucrase";
import { applied, blank, replace } from "../../program/splices.ts";
import { Syntax } from "../../program/tree.ts";
import { Unusable } from "../../report/outcome.ts";
import type { Note } from "../../report/report.ts";
import { countedArrays } from "./allocations.ts";
import { grammar } from "./grammar.ts";
import { notesOn } from "./notes.ts";
import { runnerCalls, trials } from "./own-tests.ts";
import { quickQueues } from "./queues.ts";
import { statementsOf } from "./statements.ts";

type ParseError = Error & { loc?: { line: number } };

const parsed = (script: string, sourceType: "script" | "module" = "script"): Program =>
  parse(script, { ecmaVersion: "latest", sourceType, ranges: true, locations: true });

/** Returns a plain script with the same line numbers, without running anything. Throws Unusable. */
export function toScript(source: string): { script: string; notes: Note[] } {
  const { script, program, note } = plain(source);
  const statements = statementsOf(program);
  const tests = runnerCalls(statements);
  const leftOut = [...tests, ...trials(statements.filter((statement) => !tests.includes(statement)))];
  const blanks = leftOut.map(({ node: { start, end } }) =>
    blank({ from: start, to: end, text: script.slice(start, end) }, ";"),
  );
  const counted = countedArrays(statements.filter((statement) => !leftOut.includes(statement)));
  return {
    script: applied(script, [...blanks, ...quickQueues(program), ...counted]),
    notes: [...(note ? [note] : []), ...notesOn(statements)],
  };
}

/** Plain JavaScript is tried first, because a < b > (c) means something else in TypeScript. */
function plain(source: string): { script: string; program: Program; note?: Note } {
  try {
    return { script: source, program: parsed(source) };
  } catch (error) {
    return { ...translated(source), note: whyNotPlain(source, error as ParseError) };
  }
}

function translated(source: string): { script: string; program: Program } {
  try {
    const { code } = transform(withoutNamespaces(source), {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    });
    // The judge runs sloppy scripts, and that transform adds strict mode.
    const script = code.replace('"use strict";', "");
    return { script, program: parsed(script) };
  } catch (error) {
    const { message, loc } = error as ParseError;
    throw new Unusable({
      verdict: "invalid",
      reason: "syntax",
      message: message.replace(/ \(\d+:\d+\)$/, ""),
      line: loc?.line,
    });
  }
}

function whyNotPlain(source: string, asScript: ParseError): Note {
  try {
    parsed(source, "module");
    return { reason: "module", line: asScript.loc?.line ?? 1 };
  } catch (asModule) {
    return { reason: "typescript", line: (asModule as ParseError).loc?.line ?? 1 };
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
