// Why a run never made a move: the condition that turned it away, where the run shows one.

import type { Op, PathMove } from "../../../engine/methods.ts";
import { isComprehension, isLiteral } from "../../program/flow.ts";
import { type Guard, guardsOf, jumpsIn } from "../../program/guards.ts";
import { numberIn } from "../../program/numbers.ts";
import { bare, clausesOf, isComparison, loopIn, signOf } from "../../program/statements.ts";
import type { Node } from "../../program/tree.ts";
import type { Barrier, Test } from "../../report/finding.ts";
import type { Sighting } from "../../report/recording.ts";
import type { Site } from "./sites.ts";
import type { Run } from "./tracer.ts";

export type Found = { barrier: Barrier; step?: number };

export const goesDown = ({ sign = "" }: Site): boolean => /^(-|\/\/?|>>)$/.test(sign);

/** By its text alone. A sum of two variables may be any move. */
export function mayMake({ sign = "", parts }: Site, op: Op, n: string): boolean {
  if (/^[+-]$/.test(sign)) return op === "add" || (sign === "+" && !parts.some((part) => bare(part).text === n));
  if (parts.some((part) => bare(part).text === n)) return false;
  const factor = parts.filter(isLiteral).map((part) => (/<<|>>/.test(sign) ? 2 : numberIn(bare(part))))[0];
  return sign !== "" && op !== "add" && (factor === undefined || factor === (op === "double" ? 2 : 3));
}

/** The clause that decided it, if one alone did, with the values that were compared. */
function testOf({ code, sites }: Run, sighting: Sighting): Test {
  const { node, parts } = sites[sighting.site];
  const outcome = sighting.value === 1;
  const evaluated = parts.filter((_, i) => sighting.parts[i] !== undefined);
  const clauses = clausesOf(node);
  const joins = outcome ? /^(\|\||or)$/ : /^(&&|and)$/;
  const isPlain = clauses.every((clause) => joins.test(signOf(clause.inside("BinaryExpression") ?? clause)));
  const deciding = (isPlain && evaluated.findLast((part) => clauses.includes(part))) || node;
  const values = parts.flatMap((part, i): Test["values"] => {
    const value = sighting.parts[i] ?? Number.NaN;
    const isCompared = !!part.parent && isComparison(part.parent) && deciding.holds(part);
    return isCompared && !Number.isNaN(value) ? [[bare(part).text, value]] : [];
  });
  return { line: code.lineOf(deciding), text: bare(deciding).text, outcome, values: [...new Map(values)] };
}

function found(run: Run, sighting: Sighting, { kind, place }: Guard): Found {
  return { barrier: { kind, line: run.code.lineOf(place), test: testOf(run, sighting) }, step: sighting.step };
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
  const filters = sites.flatMap(({ kind, node }): Guard | [] => {
    const { parent } = node;
    return kind === "tests" && parent && (isComprehension(parent) || parent.is("any function", "ReturnStatement"))
      ? { condition: node, outcome: false, kind: "filter", place: node }
      : [];
  });
  const stores = sites.flatMap(({ kind, node }) => (kind === "keeps" ? { node, guards: guardsOf(node) } : []));
  const guards = [...stores.flatMap((store) => store.guards), ...filters];
  for (const sighting of sightings.slice(sightings.indexOf(computing) + 1)) {
    if (sighting.site === computing.site) break;
    const guard = guardMet(run, sighting, guards);
    const leaves = guard?.kind === "break" || guard?.kind === "return";
    const isAboutIt = (part: Node, i: number): boolean =>
      sighting.parts[i] === result && !run.code.solution?.names.includes(part.text);
    if (guard && (leaves || sites[sighting.site].parts.some(isAboutIt))) return found(run, sighting, guard);
    // The condition may be about something else, as that of an earlier branch is.
    const variables = new Map(guard && run.steps[sighting.step ?? -1]?.variables);
    const waiting = stores.filter(({ node }) => variables.get(node.text)?.text === String(result));
    const own = guardMet(
      run,
      sighting,
      waiting.flatMap((store) => store.guards),
    );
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
      const variables = new Map(run.steps[sighting.step ?? -1]?.variables);
      const holdsStart = (operand: Node): boolean => {
        const compared = run.sites[sighting.site].parts.findIndex((part) => part.text === operand.text);
        return String(sighting.parts[compared] ?? variables.get(operand.text)?.text) === start;
      };
      if (guard && startsOf(run, site).some(holdsStart)) return found(run, sighting, guard);
    }
  }
  return undefined;
}

const startsOf = ({ code }: Run, { parts }: Site): Node[] =>
  parts.map(bare).filter((part) => !isLiteral(part) && part.text !== code.solution?.names[2]);

/** The operand is a loop's variable, which never had that value. */
function outOfRange(run: Run, able: Site[], move: PathMove): Found | undefined {
  for (const site of run.complete ? able : []) {
    const start = String(goesDown(site) ? move.to : move.from);
    for (let loop = site.node.inside("any loop"); loop; loop = loop.inside("any loop")) {
      const { variables, through, body } = loopIn(loop);
      const name = variables.find(({ text }) => startsOf(run, site).some((one) => one.text === text))?.text;
      const counts = through.length === 0 || /^(reversed\()?range\(/.test(through[0].text);
      const [line, last] = [run.code.lineOf(loop), run.code.lineOf({ from: (body ?? loop).to - 1 })];
      const inside = run.steps.filter((step) => line <= step.line && step.line <= last);
      const hadIt = inside.some((step) => new Map(step.variables).get(name ?? "")?.text === start);
      if (name && counts && inside.length > 0 && !hadIt)
        return { barrier: { kind: "range", line, name }, step: run.steps.indexOf(inside[0]) };
    }
  }
  return undefined;
}

/** A condition that is only about whether anything is left to take. */
const EMPTINESS = /length|size|len\(|empty|tail|rear|^[\w.]+$/i;

/** The run stopped before it came to the move: its last return, break or end of a loop. */
function stoppedEarly(run: Run, able: Site[]): Found | undefined {
  const returned = run.sightings.findLast(({ site }) => run.sites[site].kind === "returns");
  const ending = jumpsIn(run.code.root).filter(({ place }) => returned && place.holds(run.sites[returned.site].node));
  const stops = ({ kind, condition, place }: Guard): boolean =>
    kind === "break" ||
    (kind === "return" && ending.some((one) => one.place === place)) ||
    (kind === "loop-end" && !EMPTINESS.test(condition.text));
  const guards = able.flatMap(({ node }) => guardsOf(node)).filter(stops);
  const sighting = run.complete ? run.sightings.findLast((one) => guardMet(run, one, guards)) : undefined;
  return sighting && found(run, sighting, guardMet(run, sighting, guards) as Guard);
}

export function barrierTo(run: Run, move: PathMove): Found | undefined {
  if (move.computed >= 0) return afterComputing(run, move);
  const able = run.sites.filter((site) => mayMake(site, move.op, run.code.solution?.names[2] ?? "n"));
  const own = able.filter((site) => goesDown(site) === run.parting.backward);
  const sites = own.length > 0 ? own : able;
  return insteadOfComputing(run, sites, move) ?? stoppedEarly(run, sites) ?? outOfRange(run, sites, move);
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
  const taken = sites.flatMap((site) => (site.sign ? startsOf(run, site).map(({ text }) => text) : []));
  const drops = ({ site, parts }: Sighting): boolean =>
    sites[site].parts.some(({ text }, i) => parts[i] === goal && taken.includes(text));
  const last = run.sightings.findLast(({ site }) => sites[site].kind === "tests");
  const stop = met.find(({ sighting, guard }) => drops(sighting) || (guard.kind === "break" && sighting === last));
  return stop && found(run, stop.sighting, stop.guard);
}
