import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Screen } from "#kit";
import { type Progress, runCheck } from "./run/check.ts";
import type { Report } from "./run/types.ts";
import type { RunnableLanguage } from "./runners/toolchains.ts";
import { RUNNING, read, write } from "./storage.ts";

export interface Check {
  /** As it stood in the editor, under that name. */
  name: string;
  text: string;
  language: RunnableLanguage;
  /** While it runs. */
  progress?: Progress;
  report?: Report;
  ended?: "stopped" | "blocked";
}

/** The latest check in the page. It stops with its host. */
export class Checking implements ReactiveController {
  check?: Check;
  /** The last C++ check neither finished nor saw the page close, as when the browser ends a tab. */
  cppEndedTab: boolean;
  private stopper?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly persistent: boolean,
  ) {
    this.cppEndedTab = persistent && read(RUNNING).language === "cpp";
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.stopper?.abort();
  }

  /** With `passed`, it goes on from an undecided report. */
  async start({ go, runtimesUrl }: Screen, check: Check, passed?: Report["passed"]): Promise<void> {
    this.stop();
    const stopper = new AbortController();
    this.stopper = stopper;
    this.check = check;
    const { text: source, language } = check;
    if (this.persistent && language === "cpp") this.noteWhileRunning(stopper.signal);
    const onProgress = (progress: Progress): void => {
      const percent = ({ share = 0 }: Partial<Progress> = {}): number => Math.round(100 * share);
      const isNews =
        progress.report || progress.phase !== check.progress?.phase || percent(progress) > percent(check.progress);
      if (!isNews || stopper.signal.aborted) return;
      check.progress = progress;
      check.report = progress.report;
      this.host.requestUpdate();
    };
    try {
      const runtimes = { folder: runtimesUrl, keep: this.persistent };
      check.report = await runCheck(go, { source, language, runtimes, passed, stop: stopper.signal, onProgress });
      if (language === "cpp") this.cppEndedTab = false;
    } catch {
      check.ended = stopper.signal.aborted ? "stopped" : "blocked";
    }
    stopper.abort();
    check.progress = undefined;
    this.host.requestUpdate();
  }

  private noteWhileRunning(signal: AbortSignal): void {
    const clear = (): boolean => write(RUNNING, {});
    write(RUNNING, { language: "cpp" });
    addEventListener("pagehide", clear, { signal });
    signal.addEventListener("abort", clear);
  }
}
