// Changes that add a test which any search may lack: a bound, an exact division, a cell that was never reached.

import type { Code } from "../../languages/language.ts";
import { isCollection, isLiteral } from "../../program/flow.ts";
import { guardsOf } from "../../program/guards.ts";
import { replace } from "../../program/splices.ts";
import {
  assignmentsIn,
  bare,
  clausesOf,
  loopIn,
  signOf,
  statementAround,
  statementsIn,
} from "../../program/statements.ts";
import type { Node } from "../../program/tree.ts";
import { guard } from "../causes/shared.ts";
import { type Change, linesBefore, startsLine } from "./change.ts";

/** What a table holds for "not reached". */
const BLANKS = ["-1", "0"];

/** At the top of each loop and before each of its moves, a value that is out of bounds is skipped. */
function bounds(code: Code): Change[] {
  const { when, statement, and } = code.language.spelling;
  const [x, y] = code.solution?.names ?? ["x", "y"];
  const tests = (value: string): string[] => [`${value} > ${y}`, `${value} < ${x}`];
  const skips = code.root.all("any loop").flatMap((loop) => {
    const { body, variables, through } = loopIn(loop);
    if (!body?.is("any block")) return [];
    const starts = code
      .binaries("*", "/", "//")
      .flatMap(({ left }) => (body.holds(left) && left.is("any name") ? left : []));
    const names = [...(through.length > 0 ? variables.slice(0, 1) : []), ...starts.slice(0, 1)];
    return names.flatMap((name) => {
      const move = (one: Node): boolean =>
        variables.includes(name) ||
        code
          .binaries("+", "-", "*", "/", "//", "%")
          .some(({ node, left }) => one.holds(node) && left.text === name.text);
      const at = statementsIn(body).find(move);
      if (!at || !startsLine(code, at)) return [];
      return tests(name.text).map((test) => ({
        at,
        edits: [linesBefore(code, at, [when(test, statement("continue"))])],
        size: 2.2,
      }));
    });
  });
  const stored = code
    .calls("push", "append", "add", "push_back", "emplace", "insert", "offer")
    .flatMap(({ node, args: [first] }) => {
      const record = first?.is("NewExpression") ? first.child("any arguments") : first;
      const value = record && (isCollection(record) || /^[[({]/.test(record.text) ? record.children[0] : record);
      const choice = statementAround(node)?.inside("IfStatement", "any loop");
      const condition = choice?.is("IfStatement") ? bare(choice.children[1]) : undefined;
      if (!value || !node.inside("any loop", "any function")) return [];
      return [`${value.text} <= ${y}`, `${value.text} >= ${x}`].map((test) => ({
        at: condition ?? node,
        edits: condition
          ? [replace({ from: condition.from, to: condition.from }, `${test} ${and} `)]
          : guard(code, node, test),
        size: 2.1,
      }));
    });
  return [...stored, ...skips];
}

/** A quotient that is one of several values becomes 0, which is below every x. */
function exactDivisions(code: Code): Change[] {
  const { equals, either } = code.language.spelling;
  return code.binaries("/", "//").flatMap(({ node: at, left, right }) => {
    // The test goes into the condition that makes the same division first.
    if (guardsOf(at).some(({ condition, outcome }) => !outcome && condition.text.includes(at.text))) return [];
    const test = `${left.text} % ${right.text} ${equals} 0`;
    const isListed =
      at.parent?.is("ArrayExpression", "InitializerList") ||
      statementAround(at)?.is("any loop") ||
      code.subscripts().some(({ node, index }) => index === at && node.parent?.is("any arguments"));
    return [
      { at, edits: guard(code, at, test), size: 2.1, family: "exact" },
      { at, edits: isListed ? [replace(at, either(test, at.text, "0"))] : [], size: 2.2, family: "exact or 0" },
    ].filter(({ edits }) => edits.length > 0);
  });
}

/** A blank must neither win a minimum nor be counted on from. */
function unreachedCells(code: Code): Change[] {
  const { equals, differs, either } = code.language.spelling;
  const isCell = (node: Node): boolean => code.subscripts().some((one) => one.node === node);
  const winners = code.calls("min").flatMap(({ node, args }) => {
    const cell = args.find(isCell);
    const other = args.find((one) => one !== cell);
    if (!cell || !other || args.length > 2) return [];
    return BLANKS.map((blank) => ({
      at: node,
      edits: [replace(node, either(`${cell.text} ${equals} ${blank}`, other.text, node.text))],
      size: 2.3,
      family: `unless ${blank}`,
    }));
  });
  const counted = code.binaries("+").flatMap(({ left, right }) => (right.text === "1" ? left : []));
  const listed = code.calls("push", "append", "push_back").flatMap(({ args }) => args);
  const uses = [...counted, ...listed].filter(isCell).flatMap((cell) => {
    const edits = guard(code, cell, `${cell.text} ${differs} -1`);
    return edits.length > 0 ? { at: cell, edits, size: 2.3, family: "reached" } : [];
  });
  return [...winners, ...uses];
}

/** A loop over a table passes over the cells that were never reached. */
function unreachedStarts(code: Code): Change[] {
  const { when, statement, equals } = code.language.spelling;
  return code.root.all("any loop").flatMap((loop) => {
    const { body, variables } = loopIn(loop);
    const [at] = body?.is("any block") ? statementsIn(body) : [];
    const cell = code.subscripts().find(({ node, index }) => body?.holds(node) && index.text === variables[0]?.text);
    if (!at || !cell || !startsLine(code, at)) return [];
    const skip = (blank: string): string => when(`${cell.node.text} ${equals} ${blank}`, statement("continue"));
    return BLANKS.map((blank) => ({ at, edits: [linesBefore(code, at, [skip(blank)])], size: 2.1 }));
  });
}

/** A count that overwrites another keeps the less of the two, unless the other stands for "not reached". */
function minimums(code: Code): Change[] {
  const { least, equals, or } = code.language.spelling;
  return assignmentsIn(code.root).flatMap(({ targets: [target, other], sign, values: [at] }) => {
    const overwrites = sign === "=" && !other && !!statementAround(target)?.is("any plain statement");
    if (!overwrites || !(at?.is("any name") || (at && signOf(at) === "+"))) return [];
    const guarded = (target.is("any subscript") ? BLANKS : []).map((blank) => {
      const edits = guard(code, target, `${target.text} ${equals} ${blank} ${or} ${at.text} < ${target.text}`);
      return { at, edits, size: 2.4, family: `less than ${blank}` };
    });
    return [
      { at, edits: [replace(at, `${least}(${target.text}, ${at.text})`)], size: 1.9, family: "least" },
      ...guarded,
    ];
  });
}

/** A test that lets a cell be written only once lets a smaller count through too. */
function improvements(code: Code): Change[] {
  const { and, or } = code.language.spelling;
  return assignmentsIn(code.root).flatMap(({ targets: [target], sign, values: [count] }) => {
    const index = code.subscripts().find(({ node }) => node === target)?.index;
    if (!index || !count || sign !== "=" || isLiteral(count)) return [];
    return guardsOf(target).flatMap(({ condition, outcome: isSkip }) => {
      const clauses = clausesOf(condition);
      const marks = clauses.filter((one) => one.text.includes(index.text) && !/^[<>]/.test(signOf(one)));
      const rest = isSkip ? `${and} ${target.text} <= ${count.text}` : `${or} ${count.text} < ${target.text}`;
      return marks.map((at) => {
        const widened = clauses.length > 1 ? `(${at.text} ${rest})` : `${at.text} ${rest}`;
        return { at, edits: [replace(at, widened)], size: 2.2, family: "improves" };
      });
    });
  });
}

export const additions = (code: Code): Change[] =>
  [bounds, exactDivisions, unreachedCells, unreachedStarts, minimums, improvements].flatMap((changes) => changes(code));
