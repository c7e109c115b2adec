// Changes to whole statements: another jump or one more, one statement less, another place, and `if` for `else if`.

import type { Code } from "../../languages/language.ts";
import { results } from "../../program/functions.ts";
import { replace, type Splice } from "../../program/splices.ts";
import { branchesOf, loopIn, spanOf, statementsIn, statementsOf } from "../../program/statements.ts";
import type { Node } from "../../program/tree.ts";
import {
  type Change,
  freshName,
  lineAfter,
  linesBefore,
  reindented,
  removal,
  replacing,
  startsLine,
} from "./change.ts";

const inFunctions = ({ root }: Code): Node[] => statementsOf(root).filter((one) => one.inside("any function"));

function jumps(code: Code): Change[] {
  const { statement } = code.language.spelling;
  return code.root.all("BreakStatement", "ContinueStatement", "ReturnStatement").flatMap((at) => {
    const owner = at.inside("any function");
    if (!owner || !at.inside("any loop", "any function")?.is("any loop")) return [];
    const [last] = results(owner);
    const returning = at.is("ReturnStatement") ? [] : [statement(last ? `return ${last.text}` : "return")];
    return [...replacing(at, ["continue", "break"].map(statement), 1), ...replacing(at, returning, 1.5)];
  });
}

/** A branch in a loop ends with a jump that it lacked. */
function endings(code: Code): Change[] {
  const { statement } = code.language.spelling;
  const choices = code.root.all("IfStatement").filter((one) => one.inside("any loop", "any function")?.is("any loop"));
  return choices.flatMap(branchesOf).flatMap(({ body }) => {
    const at = statementsIn(body).at(-1);
    if (!at?.is("any plain statement")) return [];
    const ended = (jump: string): Splice => {
      if (body.is("any block") && startsLine(code, at)) return lineAfter(code, at, jump);
      const both = `${at.text.replace(/;$/, "")}; ${jump}`;
      return replace(at, body.is("any block") ? both : `{ ${both} }`);
    };
    return ["break", "continue"].map((word) => ({ at, edits: [ended(statement(word))], size: 1.9 }));
  });
}

/** The one value of a call, or the first of a stream. */
const PRINTED = /^[\w.:]+(?:\((.+)\)|\s*<<\s*([^<]+?)(?:\s*<<.*)?);?$/;

/** What is printed is returned. */
function returnings(code: Code): Change[] {
  const { lexicon, spelling } = code.language;
  const prints = inFunctions(code).filter((one) => one.is("any plain statement") && lexicon.prints.test(one.text));
  return prints.flatMap((at) => {
    const value = PRINTED.exec(at.text)?.slice(1).find(Boolean);
    const edits = [replace(at, spelling.statement(`return ${value}`))];
    return value ? { at, edits, size: 1.2, family: "returned" } : [];
  });
}

/** To delete an `if` or a loop counts for less than to change a number in it, which may only switch it off. */
function deletions(code: Code): Change[] {
  const isDeletable = (one: Node): boolean => !one.is("VariableDeclaration", "Declaration", "any function");
  return inFunctions(code)
    .filter(isDeletable)
    .map((at) => ({ at, edits: [removal(code, at)], size: at.is("IfStatement", "any loop") ? 1.1 : 1.5 }));
}

/** An `else if` or an `else` stands alone, and an `if` loses its condition. */
function branches(code: Code): Change[] {
  const { elseIf } = code.language.spelling;
  const inline = (body: Node, indent: string): string =>
    statementsIn(body)
      .map((one) => reindented(code, one, indent))
      .join(`\n${indent}`);
  return code.root.all("IfStatement").flatMap((choice) => {
    const indent = code.indentOf(choice);
    const all = branchesOf(choice);
    return all.flatMap(({ keyword: at, condition, body }, i): Change[] => {
      const whole = { from: at.from, to: spanOf(body).to };
      // After a closing brace, what stands alone starts a line.
      const opening =
        i > 0 && !startsLine(code, at) ? [replace({ from: all[i - 1].body.to, to: at.from }, `\n${indent}`)] : [];
      if (at.text === elseIf) return replacing(at, ["if"], 1);
      if (!condition && body.is("IfStatement"))
        return [{ at, edits: [...opening, replace({ from: at.from, to: body.from }, "")], size: 1 }];
      const isAlone = condition ? all.length === 1 && choice.parent?.is("any block") : true;
      return isAlone ? [{ at, edits: [...opening, replace(whole, inline(body, indent))], size: 1.8 }] : [];
    });
  });
}

const bodiesOf = (node: Node): Node[] =>
  (node.is("any loop")
    ? [loopIn(node).body]
    : node.is("IfStatement")
      ? branchesOf(node).map(({ body }) => body)
      : []
  ).filter((body) => body?.is("any block") && body.children.length > 0) as Node[];

/** Past its neighbour, into the loop or branch beside it, or out of the one around it. */
function moves(code: Code): Change[] {
  return inFunctions(code).flatMap((at) => {
    const block = at.parent;
    if (!block?.is("any block") || !startsLine(code, at) || at.is("any loop", "any function")) return [];
    const siblings = statementsIn(block);
    const own = siblings.indexOf(at);
    const [previous, next] = [siblings[own - 1], siblings[own + 1]];
    const around =
      block.parent?.is("any loop", "IfStatement") && block.parent.parent?.is("any block") ? [block.parent] : [];
    const inner = [previous, next].flatMap((one) => (one ? bodiesOf(one) : [])).map(statementsIn);
    const ahead = [siblings[own - 2] && previous, own > 0 && siblings[0], ...around, ...inner.map(([first]) => first)];
    const behind = [next, next && siblings.at(-1), ...around, ...inner.map((all) => all.at(-1))];
    const places = (nodes: (Node | false | undefined)[]): Node[] =>
      [...new Set(nodes)].filter((one): one is Node => !!one && startsLine(code, one));
    const textFor = (place: Node): string => reindented(code, at, code.indentOf(place));
    return [
      ...places(ahead).map((place) => linesBefore(code, place, [textFor(place)])),
      ...places(behind).map((place) => lineAfter(code, place, textFor(place))),
    ].map((insertion) => ({ at, edits: [insertion, removal(code, at)], size: 1.9 }));
  });
}

/** A loop that reads a size again as it changes gets the size from before it. */
function keptSizes(code: Code): Change[] {
  const name = freshName(code, ["size", "width"]);
  return code.root.all("any loop").flatMap((loop) => {
    const sizes = loopIn(loop).condition?.matching(({ text }) => /^(len\(\w+\)|\w+\.(length|size(\(\))?))$/.test(text));
    const at = sizes?.[0];
    if (!at || !loop.parent?.is("any block")) return [];
    return {
      at,
      edits: [linesBefore(code, loop, [code.language.spelling.declare(name, at.text)]), replace(at, name)],
      size: 1.9,
    };
  });
}

export const statementChanges = (code: Code): Change[] =>
  [jumps, endings, returnings, deletions, branches, moves, keptSizes].flatMap((changes) => changes(code));
