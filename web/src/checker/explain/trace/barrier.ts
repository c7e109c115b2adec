// Why a run never made a move: the condition that turned it away, where the run shows one.

import type { Op, PathMove } from "../../../engine/methods.ts";
import { type Code, clausesOf, type Guard, guardsOf, jumpsIn, type Node } from "../../program/index.ts";
import type { Barrier, Sighting, Step, Test } from "../../report/index.ts";
import { filtersIn, type Site } from "./sites.ts";
import type { Run } from "./tracer.ts";

/** `cause` is the evaluation that it blames, which a flip can put to the test. */
export type Found = { barrier: Barrier; step?: number; cause?: { sighting: Sighting; guard: Guard } };

export const goesDown = ({ sign }: Site): boolean => sign === "-" || sign === "/" || sign === "//" || sign === ">>";

/** By its code alone. A sum of two variables may be any move. */
export function mayMake(code: Code, { sign, parts }: Site, op: Op): boolean {
  const hasN = parts.some((part) => code.inputOf(part) === "n");
  if (sign === "+" || sign === "-") return op === "add" || (sign === "+" && !hasN);
  const [factor] = parts.flatMap((part) => (!part.is("number") ? [] : sign === "<<" || sign === ">>" ? 2 : part.value));
  return !!sign && !hasN && op !== "add" && (factor === undefined || factor === (op === "double" ? 2 : 3));
}

/** What the variable was shown as in that step. */
export const shownIn = (step: Step | undefined, node: Node): string | undefined =>
  node.is("name") ? new Map(step?.variables).get(node.name)?.text : undefined;

/** The clause that decided it, if one alone did, with the values that were compared. */
function testOf({ code, sites }: Run, sighting: Sighting): Test {
  const { node, parts } = sites[sighting.site];
  const outcome = sighting.value === 1;
  const evaluated = parts.filter((_, i) => sighting.parts[i] !== undefined);
  const clauses = clausesOf(node);
  const isPlain = clauses.every(({ parent }) => parent?.has(outcome ? "or" : "and"));
  const deciding = (isPlain && evaluated.findLast((part) => clauses.includes(part))) || node;
  const values = parts.flatMap((part, i): Test["values"] => {
    const value = sighting.parts[i] ?? Number.NaN;
    const isCompared = part.parent?.compares() && deciding.holds(part);
    return isCompared && !Number.isNaN(value) ? [[part.text, value]] : [];
  });
  return { line: code.lineOf(deciding), text: deciding.text, outcome, values: [...new Map(values)] };
}

function found(run: Run, sighting: Sighting, guard: Guard): Found {
  const barrier = { kind: guard.kind, line: run.code.lineOf(guard.place), test: testOf(run, sighting) };
  return { barrier, step: sighting.step, cause: { sighting, guard } };
}

const guardMet = ({ sites }: Run, { site, value }: Sighting, guards: Guard[]): Guard | undefined =>
  sites[site].kind === "tests"
    ? guards.find(({ condition, outcome }) => condition === sites[site].node && outcome === (value === 1))
    : undefined;

/** Its result was computed: the first condition after that which refused that value, or left the loop. */
function afterComputing(run: Run, move: PathMove): Found | undefined {
  const { sites, sightings } = run;
  const computing = run.events[move.computed];
  const result = goesDown(sites[computing.site]) ? move.from : move.to;
  const asFilter = (place: Node): Guard => ({ condition: place, outcome: false, kind: "filter", place });
  const stores = sites.flatMap(({ kind, node }) => (kind === "keeps" ? { node, guards: guardsOf(node) } : []));
  const guards = [...stores.flatMap((store) => store.guards), ...filtersIn(run.code).map(asFilter)];
  for (const sighting of sightings.slice(sightings.indexOf(computing) + 1)) {
    if (sighting.site === computing.site) break;
    const guard = guardMet(run, sighting, guards);
    const leaves = guard?.kind === "break" || guard?.kind === "return";
    const isAboutIt = (part: Node, i: number): boolean => sighting.parts[i] === result && !run.code.inputOf(part);
    if (guard && (leaves || sites[sighting.site].parts.some(isAboutIt))) return found(run, sighting, guard);
    // The condition may be about something else, as that of an earlier branch is.
    const isWaiting = (node: Node): boolean => shownIn(run.steps[sighting.step ?? -1], node) === String(result);
    const waiting = stores.flatMap((store) => (guard && isWaiting(store.node) ? store.guards : []));
    const own = guardMet(run, sighting, waiting);
    if (own) return found(run, sighting, own);
  }
  return undefined;
}

/** A line that makes such moves was passed over while its operand had the move's first value. */
function insteadOfComputing(run: Run, able: Site[], move: PathMove): Found | undefined {
  const guarded = able.map((site) => ({ site, guards: guardsOf(site.node) }));
  for (const sighting of run.sightings) {
    for (const { site, guards } of guarded) {
      const guard = guardMet(run, sighting, guards);
      const start = String(goesDown(site) ? move.to : move.from);
      const holdsStart = (operand: Node): boolean => {
        const compared = run.sites[sighting.site].parts.findIndex((part) => part.isSame(operand));
        return String(sighting.parts[compared] ?? shownIn(run.steps[sighting.step ?? -1], operand)) === start;
      };
      if (guard && startsOf(run, site).some(holdsStart)) return found(run, sighting, guard);
    }
  }
  return undefined;
}

const startsOf = ({ code }: Run, { parts }: Site): Node[] =>
  parts.filter((part) => !part.is("number") && code.inputOf(part) !== "n");

/** The operand is a loop's variable, which never had that value. */
function outOfRange(run: Run, able: Site[], move: PathMove): Found | undefined {
  for (const site of run.complete ? able : []) {
    const start = String(goesDown(site) ? move.to : move.from);
    for (let loop = site.node.inside("loop"); loop; loop = loop.inside("loop")) {
      const counter = loop.variables.find((name) => startsOf(run, site).some((one) => one.isSame(name)));
      const { through } = loop;
      const counts = !through || (through.is("call") && [through, ...through.args].some((one) => one.does("counts")));
      const [line, last] = run.code.linesOf(loop);
      const inside = run.steps.filter((step) => line <= step.line && step.line <= last);
      if (counter && counts && inside.length > 0 && !inside.some((step) => shownIn(step, counter) === start))
        return { barrier: { kind: "range", line, name: counter.name }, step: run.steps.indexOf(inside[0]) };
    }
  }
  return undefined;
}

/** It is only about whether anything is left to take: a flag, a size, or the two ends of a queue in an array. */
function asksIfEmpty(code: Code, condition: Node): boolean {
  if (condition.is("unary")) return asksIfEmpty(code, condition.operand);
  if (condition.is("name", "member") || (condition.is("call") && condition.args.length === 0)) return true;
  if (condition.has("and", "or")) return condition.sides.some((one) => asksIfEmpty(code, one));
  const isPlace = (side: Node): boolean =>
    side.is("name") && !code.inputOf(side) && code.all("index").some(({ index }) => index.contains(side));
  const isSize = (part: Node): boolean => [part, ...code.valuesOf(part)].some((one) => one.does("measures"));
  return condition.all().some(isSize) || (condition.compares() && condition.sides.every(isPlace));
}

/** The run stopped before it came to the move: its last return, break or end of a loop. */
function stoppedEarly(run: Run, able: Site[]): Found | undefined {
  const returned = run.sightings.findLast(({ site }) => run.sites[site].kind === "returns");
  const ending = jumpsIn(run.code.root).filter(({ place }) => returned && place.holds(run.sites[returned.site].node));
  const stops = ({ kind, condition, place }: Guard): boolean =>
    kind === "break" ||
    (kind === "return" && ending.some((one) => one.place === place)) ||
    (kind === "loop-end" && !asksIfEmpty(run.code, condition));
  const guards = able.flatMap(({ node }) => guardsOf(node)).filter(stops);
  const sighting = run.complete ? run.sightings.findLast((one) => guardMet(run, one, guards)) : undefined;
  return sighting && found(run, sighting, guardMet(run, sighting, guards) as Guard);
}

/** The likeliest first. */
export function barriersTo(run: Run, move: PathMove): (Found | undefined)[] {
  if (move.computed >= 0) return [afterComputing(run, move)];
  const able = run.sites.filter((site) => mayMake(run.code, site, move.op));
  const own = able.filter((site) => goesDown(site) === run.parting.backward);
  const sites = own.length > 0 ? own : able;
  return [insteadOfComputing(run, sites, move), stoppedEarly(run, sites), outOfRange(run, sites, move)];
}

/** The goal was made, and then a jump dropped it, or left the search while it was still waiting. */
export function barrierAfter(run: Run, made: Sighting, goal: number): Found | undefined {
  const { code, sites, sightings } = run;
  const jumps = jumpsIn(code.root).filter(({ kind }) => kind !== "return");
  const met = sightings.slice(sightings.indexOf(made)).flatMap((sighting) => {
    const guard = guardMet(run, sighting, jumps);
    return guard ? { sighting, guard } : [];
  });
  // A second way to the goal may be refused with no harm done, so only a value that has been taken counts.
  const taken = sites.flatMap((site) => (site.sign ? startsOf(run, site) : []));
  const drops = ({ site, parts }: Sighting): boolean =>
    sites[site].parts.some((part, i) => parts[i] === goal && taken.some((one) => one.isSame(part)));
  const last = run.sightings.findLast(({ site }) => sites[site].kind === "tests");
  const stop = met.find(({ sighting, guard }) => drops(sighting) || (guard.kind === "break" && sighting === last));
  return stop && found(run, stop.sighting, stop.guard);
}
