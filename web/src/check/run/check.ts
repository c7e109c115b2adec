import type { Go } from "../../engine/methods.ts";
import { compile } from "./compile.ts";
import { Investigation } from "./investigation.ts";
import { Sandbox } from "./sandbox.ts";
import { type Report, Unusable } from "./types.ts";

const VERDICT_LIMIT_MS = 28_000;

/** Rejects only when it is stopped, or when the sandbox cannot start. */
export async function runCheck(
  go: Go,
  source: string,
  stop?: AbortSignal,
  progress: (share: number) => void = () => {},
): Promise<Report> {
  const end = new AbortController();
  const timer = setTimeout(() => end.abort(), VERDICT_LIMIT_MS);
  stop?.addEventListener("abort", () => end.abort(), { signal: end.signal });
  let sandbox: Sandbox | undefined;
  try {
    sandbox = new Sandbox(compile(source), end.signal);
    const investigation = new Investigation(go, sandbox, progress);
    await investigation.run().catch((error: unknown) => {
      const outOfTime = end.signal.aborted && !stop?.aborted;
      if (!outOfTime) throw error;
    });
    return investigation.report;
  } catch (error) {
    if (error instanceof Unusable) return { ...error.report, output: sandbox?.output };
    throw error;
  } finally {
    clearTimeout(timer);
    end.abort();
  }
}
