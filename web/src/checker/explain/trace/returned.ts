// What `solution` returned, and the line that gave it that value.

import type { Node, Variable } from "../../program/index.ts";
import type { Returned } from "../../report/index.ts";
import type { Run } from "./tracer.ts";

type Origin = Pick<Returned, "setOn" | "isUnset"> & { step?: number };

/** The last write to the cell that the result read. */
function cellOrigin({ code, sites, sightings }: Run, result: Node): Origin | undefined {
  const read = sightings.findLast(({ site }) => sites[site].table && result.holds(sites[site].node));
  if (!read) return undefined;
  const { table } = sites[read.site];
  const writes = sites.filter((site) => site.writes && table?.isSame(site.table));
  const write = sightings.findLast(({ site, value }) => value === read.value && writes.includes(sites[site]));
  if (write) return { setOn: code.lineOf(sites[write.site].node), step: write.step };
  // Under another name, or through a method, it may have been written unseen.
  const mayWrite = (call: Node<"call">): boolean =>
    call.args.some((one) => one.isSame(table)) ||
    (call.does("stores") && !call.does("writes") && !!table?.isSame(call.receiver));
  return { isUnset: writes.length > 0 && !code.all("call").some(mayWrite) };
}

/** The last line after which the variable had another value, unless that line only took it out of a container. */
function variableOrigin({ code, steps }: Run, { name, names }: Variable): Origin | undefined {
  const isTake = (one: Node): boolean => one.does("takes") || (one.is("call") && !!one.target && !!one.receiver);
  const [writers, takes] = [new Set<number>(), new Set<number>()];
  for (const one of names.filter(({ isWritten }) => isWritten)) {
    const write = one.inside("assignment", "update", "loop", "clause");
    if (write?.is("assignment", "update")) writers.add(code.lineOf(one));
    if (!write?.is("assignment")) continue;
    const isTakenApart = write.target.is("collection") && !write.value.is("collection");
    if (isTakenApart || write.value.is("index", "member") || write.value.all().some(isTake))
      takes.add(code.lineOf(one));
  }
  const valueAt = (at: number): string | undefined => new Map(steps[at].variables).get(name)?.text;
  let later = valueAt(steps.length - 1);
  for (let step = steps.length - 2; step >= 0; step--) {
    const { line } = steps[step];
    const value = valueAt(step);
    if (takes.has(line) && value !== undefined && value === later) return undefined;
    if (writers.has(line) && value !== later) return takes.has(line) ? undefined : { setOn: line, step };
    later = value ?? later;
  }
  return undefined;
}

export function returnedBy(run: Run): (Returned & { step?: number }) | undefined {
  const sighting = run.sightings.findLast(({ site }) => run.sites[site].kind === "returns");
  if (!sighting || !run.complete) return undefined;
  const { node } = run.sites[sighting.site];
  const returned = { line: run.code.lineOf(node), step: sighting.step };
  if (node.is("number")) return returned;
  const [name, another] = node.all("name").filter((one) => !run.code.inputOf(one));
  const isVariable = name && !another && node.all("call").length === 0;
  const origin = cellOrigin(run, node) ?? (isVariable ? variableOrigin(run, name.variable) : undefined);
  return { ...returned, text: node.text, ...origin };
}
