// Advice is tested like a fix: a cause's edits are the change that its advice names.

import type { Go } from "../../../engine/methods.ts";
import { applied, type Code, type Edit, miniatureOf } from "../../program/index.ts";
import type { Runner } from "../../run/runner.ts";
import { Screen } from "./screen.ts";

/** The cases are one in so many of Go's probes. */
const PROBE_STRIDE = 3;

/** Whether each of those edits that can be made breaks a case which the program passes. */
export async function doesHarm(go: Go, runner: Runner, code: Code, edits: Edit[]): Promise<boolean> {
  const mutants = edits.map(({ splices }) => ({ source: applied(code.source, splices) }));
  const [own, ...variants] = await new Screen(runner, code, !!miniatureOf(code)).variantsOf(mutants);
  const probes = go.probes().filter((_, i) => i % PROBE_STRIDE === 0);
  const failed = (await own?.failures(probes, true)) ?? probes;
  const passed = probes.filter((one) => !failed.includes(one));
  for (const variant of variants) if (variant && (await variant.failures(passed)).length === 0) return false;
  return variants.some(Boolean);
}
