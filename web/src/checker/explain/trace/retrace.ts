// Makes a run into a trace to step through, with the program's lines and names on the moves that Go finds in it.

import type { Deed, OwnSearch, Trace } from "../../report/index.ts";
import { ifUnusable } from "../../report/index.ts";
import { sightOf } from "./sight.ts";
import type { Site } from "./sites.ts";
import { eventOf, type Run, type Tracer } from "./tracer.ts";

const COUNTED: Deed["way"][] = ["stores", "writes", "calls", "keeps"];

function keeperOf({ kind, node, parts, table, writes }: Site): Pick<Deed, "way" | "holder"> {
  if (kind === "compares") return { way: "arrives" };
  if (kind === "applies") return { way: "sets", holder: parts[0].text };
  if (table) return { way: writes ? "writes" : "reads", holder: table.text };
  for (let outer = node.parent; outer && !outer.is("block", "index"); outer = outer.parent) {
    if (outer.is("assignment")) {
      const isVariable = kind === "keeps" && outer.target.is("name") && !outer.sign;
      return { way: isVariable ? "sets" : "stores", holder: outer.target.text };
    }
    if (!outer.is("call") || outer.isNew) continue;
    if (outer.target) return { way: "calls", holder: outer.name };
    // Python's heappush takes its heap as an argument.
    const heap = outer.name.startsWith("heap") ? outer.args[0] : undefined;
    if (outer.does("stores")) return { way: "stores", holder: (heap ?? outer.receiver ?? outer.args[0]).text };
  }
  return { way: "keeps" };
}

async function searchOf(tracer: Tracer, run: Run): Promise<OwnSearch | undefined> {
  const { code, sites, steps, sightings, trial } = run;
  // Go follows whole numbers only.
  const keepsFraction = sightings.some(({ site, value }) => sites[site].kind === "keeps" && Math.abs(value % 1) > 0);
  const sight = steps.length === 0 || keepsFraction ? undefined : await sightOf(tracer);
  if (!sight) return undefined;
  const { neverRight: _, ...goSight } = sight;
  const events = run.events.filter(({ step = -1 }) => step >= 0);
  const { isSeen, moves, tree, backward } = tracer.go.retrace({
    testCase: trial.testCase,
    sight: goSight,
    sites: tracer.goSites,
    events: events.flatMap((one) => eventOf(sites[one.site], one, steps) ?? []),
  });
  if (!isSeen) return undefined;
  const deedAt = (event: number, isKeeping: boolean): Deed => {
    const { site, step = 0 } = events[event];
    const way = isKeeping ? keeperOf(sites[site]) : { way: "computes" as const };
    return { step, line: code.lineOf(sites[site].node), times: 1, ...way };
  };
  const traced = moves.map(({ computed, keeps, ...move }) => {
    const { site, value } = events[computed];
    // Not every language rounds its quotients.
    const to = move.rounded && keeps.length === 0 && sites[site].kind !== "applies" ? value : move.to;
    return { ...move, to, deeds: [deedAt(computed, false), ...keeps.map((event) => deedAt(event, true))] };
  });
  const arrivals = new Map<string, Set<unknown>>();
  const deeds = traced.flatMap((move) =>
    move.deeds.flatMap((deed) => (COUNTED.includes(deed.way) ? { move, deed } : [])),
  );
  for (const { move, deed } of deeds.sort((a, b) => a.deed.step - b.deed.step)) {
    const key = `${move.to} ${deed.way} ${deed.holder}`;
    arrivals.set(key, (arrivals.get(key) ?? new Set()).add(move));
    deed.times = arrivals.get(key)?.size ?? 1;
  }
  return { moves: traced, tree, backward };
}

export async function traceOf(tracer: Tracer, run: Run): Promise<Trace> {
  const { code, sites, trial, steps, complete, parting, sightings } = run;
  const tests: Trace["tests"] = new Map();
  for (const { site, step = -1, value } of sightings) {
    const { kind, node } = sites[site];
    if (kind === "tests" && !tests.has(step) && code.lineOf(node) === steps[step]?.line)
      tests.set(step, { text: node.text, outcome: !!value });
  }
  const search = await searchOf(tracer, run).catch(ifUnusable(() => undefined));
  return { testCase: trial.testCase, steps, complete, tests, search, path: parting.path };
}
