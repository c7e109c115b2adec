// Tells whether the browser ended the tab during a run, as it does when memory runs out.
// A run leaves a mark in storage and holds a lock. A mark with no lock has outlasted its tab.

import { APP_STORE, type Stored } from "#kit";
import { RUNNING } from "./storage.ts";

/** Only a secure page has them. Elsewhere a run in another tab cannot be told from one that was ended. */
const locks = navigator.locks as LockManager | undefined;

export function markRunning(mark: Stored, signal: AbortSignal): void {
  const clear = (): boolean => APP_STORE.write(RUNNING, {});
  const hold = (): Promise<unknown> | undefined => {
    if (signal.aborted) return undefined;
    APP_STORE.write(RUNNING, mark);
    addEventListener("pagehide", clear, { signal });
    return new Promise((release) => signal.addEventListener("abort", () => release(clear())));
  };
  if (locks) locks.request(RUNNING, { mode: "shared" }, hold).catch(hold);
  else void hold();
}

/** The mark of a run that neither finished nor saw the page close. It is empty if there was none. */
export async function endedRun(): Promise<Stored> {
  if (Object.keys(APP_STORE.read(RUNNING)).length === 0) return {};
  const state = await locks?.query().catch(() => undefined);
  return state?.held?.some(({ name }) => name === RUNNING) ? {} : APP_STORE.read(RUNNING);
}
