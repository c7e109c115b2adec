import type { TestCase } from "../../../engine/methods.ts";
import type { Tracer } from "../trace/tracer.ts";

const SAMPLE = 6;

/** From 0 to 1: how likely a line is to hold the fault. */
export type Suspicion = (line: number) => number;

/** Ochiai's measure: high for a line that the failing cases run and the passing ones do not. */
export async function suspicionBy(tracer: Tracer, failing: TestCase[], passing: TestCase[]): Promise<Suspicion> {
  const bad = failing.slice(0, SAMPLE);
  const traced = await tracer.runEach([...bad, ...passing.slice(0, SAMPLE)]);
  const runs = traced.map(({ steps }) => new Set(steps.map(({ line }) => line)));
  return (line) => {
    const count = (some: Set<number>[]): number => some.filter((lines) => lines.has(line)).length;
    // A line that nothing runs may be at the top level, or be what is missing.
    if (count(runs) === 0 || bad.length === 0) return 0.3;
    return count(runs.slice(0, bad.length)) / Math.sqrt(bad.length * count(runs));
  };
}
