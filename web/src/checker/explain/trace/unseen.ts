// Where a program may have made a move that its trace does not show. No move is then said to be missed.

import type { PathMove } from "../../../engine/methods.ts";
import { COMPARISONS, type Code, Flow, isMove, movesIn, type Node, namesIn } from "../../program/index.ts";
import type { Step } from "../../report/index.ts";
import { goesDown } from "./barrier.ts";
import { shiftedIndexes } from "./sites.ts";
import type { Run } from "./tracer.ts";

const FOLLOWING_STEPS = 12;

/** A move's result goes into more arithmetic, as it does when it is packed into one number with its count. */
function reworksResults(code: Code): boolean {
  const isPlainMove = (node: Node): boolean => {
    const inputs = node.is("binary") && isMove(node) && node.sides.map((side) => code.inputOf(side));
    return !!inputs && !inputs.includes("x") && !inputs.includes("y") && (inputs.includes("n") || !node.has("+", "-"));
  };
  const moved = code.bindings.filter(({ value }) => value.all().some(isPlainMove));
  const holders = new Set(moved.flatMap(({ variables }) => variables));
  // The set grows as it is read: a result may be handed on from variable to variable.
  for (const holder of holders)
    for (const { variables, value } of code.bindings)
      if (value.is("name") && value.variable === holder) for (const variable of variables) holders.add(variable);
  const [flow, shifted] = [new Flow(code), shiftedIndexes(code)];
  const isResult = (node: Node): boolean =>
    isPlainMove(node) || (node.is("name") && holders.has(node.variable) && flow.carries(node));
  const [cells, comparisons] = [code.all("index"), code.binaries(...COMPARISONS)];
  return code.binaries("+", "-", "*", "<<", "|").some((node) => {
    const { sides } = node;
    if (!sides.some(isResult) || isPlainMove(node) || shifted.includes(node)) return false;
    if (cells.some(({ index }) => index.holds(node))) return true;
    // To store a result with a number added is to miss the move.
    const isFault = node.has("+", "-") && sides.some((side) => side.is("number"));
    return !isFault && !sides.some((side) => side.is("collection")) && !comparisons.some((one) => one.holds(node));
  });
}

/** It may make moves with no arithmetic that a trace sees: in a stride, a fraction, a macro, text or a library. */
function hidesArithmetic(code: Code): boolean {
  const isFraction = (node: Node): boolean =>
    (node.number > 0 && node.number < 1) || (node.has("/") && node.left.number === 1 && node.right.is("number"));
  return (
    code.calls("counts").some(({ args: [, , stride] }) => stride && !stride.is("number")) ||
    code.all().some((node) => node.does("computes")) ||
    code.binaries("*").some((node) => node.sides.some(isFraction))
  );
}

/** A move that is made as an object is built may end in a field, by a name that looks like any variable's. */
const movesWhileBuilding = (code: Code): boolean =>
  movesIn(code.root).some((move) => {
    const write = move.inside("assignment")?.target;
    const isField = !!write?.is("name") && write.variable.scope.is("class") && !write.variable.statement?.isStatic;
    const owner = move.inside("function");
    return owner ? owner.trait === "constructor" : isField;
  });

export const movesUnseen = (code: Code): boolean =>
  hidesArithmetic(code) || reworksResults(code) || movesWhileBuilding(code);

/** A container gains the move's result soon after, and no store that was seen has put it there. */
export function mayBeKeptUnseen({ steps, events, sites }: Run, { computed, from, to }: PathMove): boolean {
  const at = events[computed]?.step;
  if (at === undefined) return false;
  const site = sites[events[computed].site];
  const result = goesDown(site) ? from : to;
  const value = new RegExp(`\\b${result}\\b`, "g");
  // A list that is written out with the moves in it only holds them until they are looked at.
  const list = site.node.parent;
  const holder = list?.is("collection") && list.parent?.is("assignment") ? list.parent.target : undefined;
  const written = holder ? namesIn(holder).map(({ name }) => name) : [];
  const times = ({ variables }: Step): number =>
    variables
      .filter(([name]) => !written.includes(name))
      .flatMap(([, { cells = [] }]) => cells.flatMap(({ text }) => text.match(value) ?? [])).length;
  const store = events.slice(computed).find((one) => one.value === result && sites[one.site].kind === "keeps");
  const last = Math.min(at + FOLLOWING_STEPS, store?.step ?? Infinity);
  const later = steps.slice(at + 1, last + 1).filter(({ depth }) => depth === steps[at].depth);
  return later.some((step) => times(step) > times(steps[at]));
}
