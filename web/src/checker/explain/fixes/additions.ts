// Edits that add a test which any search may lack: a bound, an exact division, a cell that was never reached.

import type { Code, Edit, Node } from "../../program/index.ts";
import { ARITHMETIC, before, clausesOf, edit, guardsOf, membersOf } from "../../program/index.ts";
import { boundsOn, guard } from "../causes/shared.ts";
import { hasRoom } from "./mutators.ts";

/** What a table holds for "not reached". */
const BLANKS = ["-1", "0"];

function skipping(name: string, cost: number, code: Code, at: Node | undefined, tests: string[]): Edit[] {
  const { when, statement } = code.language.spelling;
  if (!at || !hasRoom(at) || !code.startsLine(at)) return [];
  return tests.flatMap((test) => edit(name, at, [code.linesBefore(at, when(test, statement("continue")))], cost));
}

/** A value that is out of bounds is not stored, or is skipped at the top of its loop or before its moves. */
function* bounds(code: Code): Generator<Edit> {
  const { and } = code.language.spelling;
  for (const store of code.calls("stores").filter((one) => one.inside("loop", "function"))) {
    const record = store.args.find((one) => one.is("collection"));
    const value = (record ? [record] : store.args).flatMap(membersOf).find((one) => !one.is("number"));
    const around = store.inside("branch", "loop");
    const at = around?.is("branch") ? around.condition : undefined;
    for (const test of value ? boundsOn(code, value, store, "<=", ">=") : [])
      yield* edit("bound a store", at ?? store, at ? [before(at, `${test} ${and} `)] : guard(code, store, test), 2.1);
  }
  for (const { body, variables, through } of code.all("loop")) {
    const skip = (value?: Node, at?: Node): Edit[] =>
      value && at ? skipping("bound a loop", 2.2, code, at, boundsOn(code, value, at, ">", "<")) : [];
    const start = body.all("binary").find((one) => one.has("*", "/", "//") && one.left.is("name"))?.left;
    const moves = (node: Node): boolean => node.has(...ARITHMETIC) && node.left.isSame(start);
    const firstMove = body.statements.find((one) => one.all().some(moves));
    yield* [...skip(through && variables[0], body.statements[0]), ...skip(start, firstMove)];
  }
}

/** A quotient that is one of several values becomes 0, which is below every x. */
function* exactDivisions(code: Code): Generator<Edit> {
  const { equals, either } = code.language.spelling;
  for (const at of code.binaries("/", "//")) {
    // The test goes into the condition that makes the same division first.
    if (guardsOf(at).some(({ condition, outcome }) => !outcome && condition.contains(at))) continue;
    const test = `${at.left.bracketed} % ${at.right.bracketed} ${equals} 0`;
    yield* edit("divide exactly", at, guard(code, at, test), 2.1, "exact");
    if (at.parent?.is("collection", "comprehension") || (at.parent?.is("index") && at.parent.parent?.is("call")))
      yield* edit("divide exactly", at, either(test, at.text, "0"), 2.2, "exact or 0");
  }
}

/** A blank must neither win a minimum nor be counted on from, and a loop over a table passes over it. */
function* unreachedCells(code: Code): Generator<Edit> {
  const { equals, differs, either } = code.language.spelling;
  const tests = (cell?: Node): string[] => (cell ? BLANKS.map((blank) => `${cell.text} ${equals} ${blank}`) : []);
  for (const at of code.calls("minimises").filter(({ args }) => args.length === 2)) {
    const cell = at.args.find((one) => one.is("index"));
    const [other] = at.args.filter((one) => one !== cell);
    for (const [i, test] of tests(cell).entries())
      yield* edit("keep a blank out of min", at, either(test, other.text, at.text), 2.3, `unless ${BLANKS[i]}`);
  }
  const counted = code.binaries("+").flatMap(({ left, right }) => (right.number === 1 ? left : []));
  for (const at of [...counted, ...code.calls("stores").flatMap(({ args }) => args)].filter((one) => one.is("index")))
    yield* edit("skip unreached cells", at, guard(code, at, `${at.text} ${differs} -1`), 2.3, "reached");
  for (const { body, variables } of code.all("loop")) {
    const cell = body.all("index").find(({ index }) => index.isSame(variables[0]));
    yield* skipping("skip unreached cells", 2.1, code, body.statements[0], tests(cell));
  }
}

/** A count that overwrites another keeps the less of the two, and a test that lets a cell be written once lets it. */
function* minimums(code: Code): Generator<Edit> {
  const { least, equals, and, or } = code.language.spelling;
  for (const { target, sign, value, parent } of code.all("assignment")) {
    if (sign || !parent?.is("plain", "other") || target.is("collection") || value.is("number", "literal")) continue;
    const [cell, count] = [target.text, value.text];
    if (value.is("name") || value.has("+")) {
      yield* edit("keep the less", value, `${least}(${cell}, ${count})`, 1.9, "least");
      for (const blank of target.is("index") ? BLANKS : []) {
        const splices = guard(code, target, `${cell} ${equals} ${blank} ${or} ${count} < ${cell}`);
        yield* edit("keep the less", value, splices, 2.4, `less than ${blank}`);
      }
    }
    if (!target.is("index")) continue;
    const isAboutCell = (one: Node): boolean => one.contains(target.index) && !one.has("<", "<=", ">", ">=");
    for (const { condition, outcome: isSkip } of guardsOf(target))
      for (const at of clausesOf(condition).filter(isAboutCell)) {
        const wider = `${at.text} ${isSkip ? `${and} ${cell} <= ${count}` : `${or} ${count} < ${cell}`}`;
        const text = at === condition || at.outer !== at ? wider : `(${wider})`;
        yield* edit("let a less count in", at, text, 2.2, "improves");
      }
  }
}

export const additions = (code: Code): Edit[] =>
  [bounds, exactDivisions, unreachedCells, minimums].flatMap((mutator) => [...mutator(code)]);
