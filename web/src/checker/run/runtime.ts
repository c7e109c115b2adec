// Opens a language's runtime: for a check, for one input, or before the click.

import type { Go } from "../../engine/methods.ts";
import { fetchRuntime, RuntimeMissing, type RuntimeSource, storedRuntime } from "../../load/runtime.ts";
import { LANGUAGES, type LanguageId } from "../languages/index.ts";
import { Unusable } from "../report/index.ts";
import { unlessEnded, within } from "../sandbox/signals.ts";
import { openRunner, type SandboxRunner } from "./sandbox-runner.ts";

/** A runtime that waits for its next use. */
export interface Standby {
  /** Frees the runtime. Whoever takes it over does so in the end. */
  end: AbortController;
  /** Undefined if it did not start. The check then starts its own, and says what is wrong. */
  runner: Promise<SandboxRunner | undefined>;
}

export interface RuntimeRequest {
  language: LanguageId;
  runtimes: RuntimeSource & { isStoredOnly?: boolean };
  /** For that language. It is taken over. */
  standby?: Standby;
  onDownload?(share: number): void;
}

/** It lasts until the signal ends. Throws Unusable. */
export async function openRuntime(request: RuntimeRequest, signal: AbortSignal): Promise<SandboxRunner> {
  const { language, runtimes, standby, onDownload = () => {} } = request;
  async function fetchArchive(): Promise<ArrayBuffer> {
    try {
      if (runtimes.isStoredOnly) return await storedRuntime(language, runtimes.folder);
      return (await fetchRuntime(language, runtimes, signal, onDownload)).archive;
    } catch (error) {
      if (!(error instanceof RuntimeMissing)) throw error;
      throw new Unusable({ verdict: "invalid", reason: "runtime", message: error.message });
    }
  }
  const ready = standby && (await unlessEnded(signal, standby.runner));
  return ready ?? openRunner(LANGUAGES[language], fetchArchive, signal);
}

/** Ends with the signal or by its own `abort`, and the standby ends with it. */
export function lifetimeOf(standby: Standby | undefined, signal?: AbortSignal): AbortController {
  const lifetime = within(signal);
  lifetime.signal.addEventListener("abort", () => standby?.end.abort());
  return lifetime;
}

/** It downloads nothing, and runs none of the learner's code. `source` is tidied. `folder` is that of the runtimes. */
export function standBy(go: Go, language: LanguageId, source: string, folder: string): Standby {
  const end = new AbortController();
  const start = async (): Promise<SandboxRunner> => {
    const runner = await openRuntime({ language, runtimes: { folder, keep: true, isStoredOnly: true } }, end.signal);
    await runner.warmUp(source, go.timeOuts());
    return runner;
  };
  return { end, runner: start().catch(() => void end.abort()) };
}
