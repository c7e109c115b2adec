// Where a program may have made a move that its trace does not show. No move is then said to be missed.

import type { PathMove } from "../../../engine/methods.ts";
import type { Code } from "../../languages/language.ts";
import { Flow, isCollection, isLiteral, isMove } from "../../program/flow.ts";
import { namesIn } from "../../program/functions.ts";
import { assignmentsIn, bare, isComparison, operandsOf, signOf } from "../../program/statements.ts";
import type { Node } from "../../program/tree.ts";
import type { Step } from "../../report/recording.ts";
import { goesDown } from "./barrier.ts";
import { shiftedIndexes } from "./sites.ts";
import type { Run } from "./tracer.ts";

const FOLLOWING_STEPS = 12;
/** The library's functions that do the work of a sign. */
const COMPUTING = "divmod div floorDiv addExact subtractExact multiplyExact multiply divide equals".split(" ");

/** A move's result goes into more arithmetic, as it does when it is packed into one number with its count. */
function reworksResults(code: Code): boolean {
  const [x, y, n] = code.solution?.names ?? [];
  const isPlainMove = (node: Node): boolean => {
    if (!isMove(node)) return false;
    const names = operandsOf(node).map(({ text }) => text);
    return !names.includes(x) && !names.includes(y) && (names.includes(n) || !/^[+-]$/.test(signOf(node)));
  };
  const flow = new Flow(code);
  const holders = flow.bindings.flatMap(({ names, values }) =>
    values.some((value) => value.matching(isPlainMove).length > 0) ? names : [],
  );
  // The list grows as it is read: a result may be handed on from name to name.
  for (const holder of holders)
    for (const { names, values } of flow.bindings)
      if (values.some(({ text }) => text === holder)) holders.push(...names.filter((name) => !holders.includes(name)));
  const isResult = (node: Node): boolean => isPlainMove(node) || (holders.includes(node.text) && flow.carries(node));
  const [indexes, shifted] = [code.subscripts().map(({ index }) => index), shiftedIndexes(code)];
  const comparisons = code.root.matching(isComparison);
  return code.binaries("+", "-", "*", "<<", "|").some(({ node, left, right }) => {
    if (![left, right].map(bare).some(isResult) || isPlainMove(node) || shifted.includes(node)) return false;
    if (indexes.some((index) => index.holds(node))) return true;
    // To store a result with a number added is to miss the move.
    const isSlip = /^[+-]$/.test(signOf(node)) && [left, right].some(isLiteral);
    return !isSlip && ![left, right].some(isCollection) && !comparisons.some((one) => one.holds(node));
  });
}

/** It may make moves with no arithmetic that a trace sees: in a stride, a fraction, a macro, text or a library. */
function hidesArithmetic(code: Code): boolean {
  const strides = code.calls("range").some(({ args: [, , stride] }) => stride && !isLiteral(stride));
  const isFraction = (node: Node): boolean => /^\(?(0?\.\d+|1(\.0)?\s*\/\s*\d)\)?$/.test(node.text);
  return (
    strides ||
    code.calls(...COMPUTING).length > 0 ||
    /Integer(::|\.)sum\b/.test(code.source) ||
    code.binaries("*").some(({ left, right }) => isFraction(left) || isFraction(right)) ||
    /^\s*#\s*define\s+\w+\(.*[*/+-]|\b(eval|operator|mul|__mul__)\b\s*[.(,)]/m.test(
      code.source.replace(/operator\s*\(\s*\)/g, ""),
    )
  );
}

/** In Java, a move that is made as an object is built ends in a field, by a name that looks like any variable's. */
const movesWhileBuilding = ({ root }: Code): boolean =>
  root.matching(isMove).some((move) => {
    const place = move.inside("any function", "CompactConstructorDeclaration", "FieldDeclaration");
    const isInstanceField = place?.is("FieldDeclaration") && !place.child("Modifiers")?.child("keyword static");
    return isInstanceField || place?.is("ConstructorDeclaration", "CompactConstructorDeclaration");
  });

export const movesUnseen = (code: Code): boolean =>
  hidesArithmetic(code) || reworksResults(code) || movesWhileBuilding(code);

/** A container gains the move's result soon after, and no store that was seen has put it there. */
export function mayBeKeptUnseen({ code, steps, events, sites }: Run, { computed, from, to }: PathMove): boolean {
  const at = events[computed]?.step;
  if (at === undefined) return false;
  const site = sites[events[computed].site];
  const result = goesDown(site) ? from : to;
  const value = new RegExp(`\\b${result}\\b`, "g");
  // A list that is written out with the moves in it only holds them until they are looked at.
  const list = site.node.parent;
  const written = assignmentsIn(code.root)
    .filter(({ values }) => list && isCollection(list) && values.includes(list))
    .flatMap(({ targets }) => targets.flatMap(namesIn).map(({ text }) => text));
  const times = ({ variables }: Step): number =>
    variables
      .filter(([name]) => !written.includes(name))
      .flatMap(([, { cells = [] }]) => cells.flatMap(({ text }) => text.match(value) ?? [])).length;
  const store = events.slice(computed).find((one) => one.value === result && sites[one.site].kind === "keeps");
  const last = Math.min(at + FOLLOWING_STEPS, store?.step ?? Infinity);
  const later = steps.slice(at + 1, last + 1).filter(({ depth }) => depth === steps[at].depth);
  return later.some((step) => times(step) > times(steps[at]));
}
