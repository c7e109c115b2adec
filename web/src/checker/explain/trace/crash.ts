// The step in which a run crashed, however late that was, and the index that was out of range there.

import type { Crash, Explanation, Step } from "../../report/index.ts";
import { shownIn } from "./barrier.ts";
import { traceOf } from "./retrace.ts";
import { sitesOf } from "./sites.ts";
import type { Run, Tracer } from "./tracer.ts";

/** A browser's stack holds more calls in one run than in another. */
const SPARE_STEPS = 20_000;

function overrunIn({ code, sites, index: latest }: Run, step: Step, line?: number): Explanation["overrun"] {
  const cells = code.all("index").filter((cell) => code.lineOf(cell) === line);
  const outside = cells.flatMap(({ table, index: node }) => {
    const isLatest = latest && sites[latest.site].node === node;
    const index = isLatest ? latest.value : node.is("number") ? node.value : Number(shownIn(step, node));
    const size = table.is("name") ? new Map(step.variables).get(table.name)?.size : undefined;
    return size !== undefined && (index >= size || index < 0) ? { table: table.text, index, size, isLatest } : [];
  });
  // Python counts a small negative index from the end, so that one is the last to suspect.
  return outside.find(({ isLatest }) => isLatest) ?? outside.find(({ index }) => index >= 0) ?? outside[0];
}

/** A first run counts the steps, and a second looks at the variables of the last. */
async function runToCrash(tracer: Tracer, { code, cases }: Run, { line, error }: Crash): Promise<Run> {
  const indexes = sitesOf(code).filter(({ table, node }) => table && code.lineOf(node) === line);
  const lean = await tracer.with(code, indexes);
  const counted = await lean.run(cases, { isBrief: true });
  if (counted.last || !counted.stepsTaken || counted.trial.verdict !== "crash") return counted;
  return lean.run(cases, { isBrief: true, lastAfter: counted.stepsTaken - (error === "recursion" ? SPARE_STEPS : 1) });
}

export async function observeCrash(tracer: Tracer, run: Run, crash: Crash): Promise<Explanation> {
  const isLate = !!run.stepsTaken && crash.error !== "memory";
  const end = isLate ? await runToCrash(tracer, run, crash) : run;
  const [trace, step] = [await traceOf(tracer, run), run.stepsTaken ? end.last : run.steps.at(-1)];
  if (!step || end.trial.verdict !== "crash") return { trace };
  const steps = step.isAfterGap ? [...run.steps, step] : run.steps;
  const overrun = crash.error === "out-of-range" ? overrunIn(end, step, crash.line) : undefined;
  return { trace: { ...trace, steps, endsInCrash: true }, overrun };
}
