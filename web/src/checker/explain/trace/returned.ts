// What `solution` returned, and the line that gave it that value.

import { isLiteral } from "../../program/flow.ts";
import { namesIn } from "../../program/functions.ts";
import { assignmentsIn } from "../../program/statements.ts";
import type { Node } from "../../program/tree.ts";
import type { Returned } from "../../report/finding.ts";
import type { Run } from "./tracer.ts";

type Origin = Pick<Returned, "setOn" | "isUnset"> & { step?: number };

/** The last write to the cell that the result read. */
function cellOrigin({ code, sites, sightings }: Run, result: Node): Origin | undefined {
  const read = sightings.findLast(({ site }) => sites[site].table && result.holds(sites[site].node));
  if (!read) return undefined;
  const { table } = sites[read.site];
  const writes = sites.filter((site) => site.writes && site.table === table);
  const write = sightings.findLast(({ site, value }) => value === read.value && writes.includes(sites[site]));
  if (write) return { setOn: code.lineOf(sites[write.site].node), step: write.step };
  // Under another name, or through a method, it may have been written unseen.
  const uses = code.root.all("any name").filter(({ text }) => text === table);
  const isHidden = uses.some(({ parent }) => parent?.is("any arguments"));
  return {
    isUnset:
      writes.length > 0 &&
      !isHidden &&
      code
        .receivers([
          "append",
          "push",
          "push_back",
          "insert",
          "update",
          "setdefault",
          "emplace",
          "add",
          "put",
          "putIfAbsent",
          "merge",
        ])
        .every(({ text }) => text !== table),
  };
}

/** The last line after which the variable had another value, unless that line only took it out of a container. */
function variableOrigin({ code, steps }: Run, name: string): Origin | undefined {
  const assignments = assignmentsIn(code.root).filter(({ targets }) =>
    targets.flatMap(namesIn).some(({ text }) => text === name),
  );
  const counted = code.root
    .all("UpdateExpression", "PostfixExpression", "UnaryExpression")
    .filter(({ text }) => /^(\+\+|--)?([\p{L}\w]+)(\+\+|--)?$/u.exec(text)?.[2] === name);
  const writers = new Set(
    [...assignments.map(({ targets }) => targets[0]), ...counted].map((node) => code.lineOf(node)),
  );
  const isTaken = ({ targets, values }: (typeof assignments)[number]): boolean =>
    targets.flatMap(namesIn).length > values.length ||
    /\b(pop\w*|poll\w*|peek\w*|remove\w*|shift|front|top|back|first|second|dequeue|get)\b|\]$|\.\w+$/.test(
      values[0]?.text ?? "",
    );
  const takes = new Set(assignments.filter(isTaken).map(({ targets }) => code.lineOf(targets[0])));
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
  if (isLiteral(node)) return returned;
  const inputs = run.code.solution?.names ?? [];
  const names = node.all("any name").filter(({ text }) => !inputs.includes(text));
  const isVariable = names.length === 1 && node.all("any call").length === 0;
  const origin = cellOrigin(run, node) ?? (isVariable ? variableOrigin(run, names[0].text) : undefined);
  return { ...returned, text: node.text, ...origin };
}
