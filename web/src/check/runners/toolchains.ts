import { fetchRuntime, isStored, type RuntimeName, type RuntimeSource } from "../../load/runtime.ts";
import type { Toolchain } from "../run/runner.ts";
import { unlessEnded } from "../run/sandbox.ts";
import { isCompilerWarm } from "./cpp/compiler.ts";
import { cpp } from "./cpp/toolchain.ts";
import { javascript } from "./javascript/toolchain.ts";
import { isPythonLoaded, python } from "./python/toolchain.ts";

export type RunnableLanguage = "javascript" | RuntimeName;

export const isRunnable = (language: unknown): language is RunnableLanguage =>
  language === "javascript" || language === "python" || language === "cpp";

/** It lasts until the signal ends. Rejects with RuntimeMissing. */
export async function openToolchain(
  language: RunnableLanguage,
  runtimes: RuntimeSource,
  signal: AbortSignal,
  downloaded: (share: number) => void,
): Promise<Toolchain> {
  if (language === "javascript") return javascript();
  const fetchArchive = (): Promise<ArrayBuffer> => fetchRuntime(language, runtimes, signal, downloaded);
  return unlessEnded(signal, language === "python" ? python(fetchArchive) : cpp(fetchArchive, signal));
}

export async function needsDownload(language: RunnableLanguage, folder: string): Promise<boolean> {
  if (language === "javascript" || (language === "python" ? isPythonLoaded() : isCompilerWarm())) return false;
  return !(await isStored(language, folder));
}
