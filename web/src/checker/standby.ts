// Starts a stored runtime before the click on Check. It downloads nothing, and runs none of the learner's code.

import type { Go } from "../engine/methods.ts";
import { storedRuntime } from "../load/runtime.ts";
import { LANGUAGES, type LanguageId } from "./languages/index.ts";
import { openRunner, type SandboxRunner } from "./runner.ts";

export interface Standby {
  /** Frees the runtime. The check that takes it over does so as it ends. */
  end: AbortController;
  /** Undefined if it did not start. The check then starts its own, and says what is wrong. */
  runner: Promise<SandboxRunner | undefined>;
}

/** `source` is tidied. `folder` is that of the runtimes. */
export function standBy(go: Go, language: LanguageId, source: string, folder: string): Standby {
  const end = new AbortController();
  const start = async (): Promise<SandboxRunner> => {
    const runner = await openRunner(LANGUAGES[language], () => storedRuntime(language, folder), end.signal);
    await runner.warmUp(source, go.timeOuts());
    return runner;
  };
  return { end, runner: start().catch(() => void end.abort()) };
}
