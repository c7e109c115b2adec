// Puts the lines and names of the program to what Go has found in a wrong run.

import type { PathMove } from "../../engine/methods.ts";
import type { Account } from "../account.ts";
import type { Code } from "../languages/language.ts";
import type { Step } from "../recording.ts";
import { namesIn } from "../syntax/functions.ts";
import { assignmentsIn } from "../syntax/statements.ts";
import { isCollection, isLiteral } from "./flow.ts";
import { goesDown, mayMake, obstacleAfter, obstacleTo } from "./obstacle.ts";
import { returnedBy } from "./returned.ts";
import { operandsSeen, type Run } from "./tracer.ts";

const FOLLOWING_STEPS = 12;

/** It may make moves with no arithmetic that a trace sees: in a range's stride, a macro, text or a library. */
function movesUnseen(code: Code): boolean {
  const strides = code.calls("range").some(({ args: [, , stride] }) => stride && !isLiteral(stride));
  return (
    strides ||
    /^\s*#\s*define\s+\w+\(.*[*/+-]|\b(eval|operator|mul|__mul__)\b\s*[.(,)]/m.test(
      code.source.replace(/operator\s*\(\s*\)/g, ""),
    )
  );
}

/** A container gains the move's result soon after, and no store that was seen has put it there. */
function mayBeKeptUnseen({ code, steps, events, sites }: Run, { computed, from, to }: PathMove): boolean {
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

/** Undefined where the run does not show enough. */
export function accountOf(run: Run): Account | undefined {
  const { code, sites, events, parting } = run;
  const { path, backward } = parting;
  const lineOf = (event: number): number => code.lineOf(sites[events[event].site].node);
  if (parting.code === "missed-move") {
    if (!run.sawAll || movesUnseen(code)) return undefined;
    const move = path[parting.missed];
    const { obstacle, step } = obstacleTo(run, move) ?? {};
    if (!obstacle && mayBeKeptUnseen(run, move)) return undefined;
    const hasNoCode = !sites.some((site) => mayMake(site, move.op, code.solution?.names[2] ?? "n"));
    const seenAt = step ?? events[move.computed]?.step;
    // A search from both ends may have worked this move out from either.
    const isDown = move.computed >= 0 ? goesDown(sites[events[move.computed].site]) : backward;
    return { code: "missed-move", move, backward: isDown, obstacle, hasNoCode, line: obstacle?.line, step: seenAt };
  }
  const returned = returnedBy(run);
  const { line, step, setOn } = returned ?? {};
  if (parting.code === "lost-count") {
    const last = path.reduce((latest, { made }) => Math.max(latest, made), -1);
    const madeOn = last >= 0 ? lineOf(last) : undefined;
    const [x, y] = run.trial.testCase;
    const gaveUp = last >= 0 && run.trial.verdict === "wrong" && run.trial.got === -1 && !setOn;
    const { obstacle, step: met } = (gaveUp && obstacleAfter(run, events[last], backward ? x : y)) || {};
    const place = { line: obstacle?.line ?? setOn ?? line, step: met ?? step };
    return { code: "lost-count", backward, madeOn, returned, obstacle, ...place };
  }
  if (parting.code !== "too-few") return undefined;
  const rounding = events[parting.rounded];
  if (!rounding) return { code: "too-few", returned, line: setOn ?? line, step };
  const site = sites[rounding.site];
  const [value, by] = operandsSeen(site, rounding);
  const rounded = { value, by: site.sign === ">>" ? 2 : by };
  return { code: "too-few", returned, rounded, line: lineOf(parting.rounded), step: rounding.step };
}
