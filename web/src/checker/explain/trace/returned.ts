// What `solution` returned, and the line that gave it that value.

import type { Node } from "../../program/index.ts";
import type { Returned, Sighting } from "../../report/index.ts";
import { shownIn } from "./barrier.ts";
import { variableIn } from "./sites.ts";
import type { Run } from "./tracer.ts";

type Origin = Omit<Returned, "line" | "text"> & { step?: number };

/** The last write to the cell that the result read. */
function cellOrigin({ code, sites, sightings }: Run, result: Node): Origin | undefined {
  const read = sightings.findLast(({ site }) => sites[site].table && result.holds(sites[site].node));
  const { table, node } = sites[read?.site ?? -1] ?? {};
  if (!read || !table) return undefined;
  const holder = node.parent?.text;
  const writes = sites.filter((site) => site.writes && table.isSame(site.table));
  const write = sightings.findLast(({ site, value }) => value === read.value && writes.includes(sites[site]));
  // By a number, under another name or through a method, it may have been written unseen.
  const mayWrite = ({ parent: use, isWritten }: Node): boolean =>
    use?.is("index")
      ? use.isWritten && use.index.number === read.value
      : !isWritten && !use?.is("array", "binary", "member") && !use?.does("reads", "writes", "asks", "measures");
  const unseen = code.all(table.kind).filter((one) => one.isSame(table) && mayWrite(one));
  if (write) return { holder, setOn: code.lineOf(sites[write.site].node), step: write.step };
  return { holder, isUnset: writes.length > 0 && unseen.length === 0 };
}

/** It only takes a value out of a container, where some other line has put it. */
function isTake({ parent: write }: Node): boolean {
  if (!write?.is("assignment")) return false;
  const takes = (one: Node): boolean => one.does("takes") || (one.is("call") && !!one.target && !!one.receiver);
  const isTakenApart = write.target.is("collection") && !write.value.is("collection");
  return isTakenApart || write.value.is("index", "member") || write.value.all().some(takes);
}

/** The last write to that very variable, if the steps show that nothing else has changed it since. */
function variableOrigin({ code, sites, sightings, steps, cases }: Run, name: Node<"name">): Origin | undefined {
  const { variable } = name;
  const isPerCall = code.recursiveCalls.some(({ target }) => target?.holds(variable.scope));
  const isCounter = variable.names.some(
    (one) => one.isWritten && !one.inside("assignment", "update")?.target.holds(one),
  );
  if (isPerCall || isCounter) return undefined;
  const targetOf = ({ site }: Sighting): Node<"name"> | undefined => sites[site].target;
  const at = sightings.findLastIndex((one) => targetOf(one)?.variable === variable);
  const write: Sighting | undefined = sightings[at];
  // One that no call has set still has its first value.
  const place = write ? targetOf(write) : cases.length === 1 && variable.firstValue && variable.declaration;
  const since = steps.slice((write?.step ?? -1) + 1).flatMap((step) => shownIn(step, name) ?? []);
  if (!place || since[0] !== since.at(-1) || (write && isTake(sites[write.site].node))) return undefined;
  const isNamesake = (other?: Node<"name">): boolean => other?.name === name.name && variable.scope.holds(other);
  const shadowing = sightings.slice(at + 1).findLast((one) => isNamesake(targetOf(one)));
  const shadowedOn = shadowing && code.lineOf(targetOf(shadowing) as Node);
  return { holder: name.name, setOn: code.lineOf(place), shadowedOn, step: (shadowing ?? write)?.step };
}

export function returnedBy(run: Run): (Returned & { step?: number }) | undefined {
  const sighting = run.sightings.findLast(({ site }) => run.sites[site].kind === "returns");
  if (!sighting || !run.complete) return undefined;
  const { node } = run.sites[sighting.site];
  const name = variableIn(run.code, node);
  const origin = cellOrigin(run, node) ?? (name && variableOrigin(run, name));
  const text = node.is("number") ? undefined : node.text;
  return { line: run.code.lineOf(node), text, ...origin, step: origin?.step ?? sighting.step };
}
