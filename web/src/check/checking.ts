import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Screen } from "#kit";
import { type Progress, runCheck } from "../checker/check.ts";
import { LANGUAGES, type LanguageId } from "../checker/languages/index.ts";
import type { Passed, Report } from "../checker/model.ts";
import { RUNNING, read, write } from "./storage.ts";

export interface Check {
  /** As it stood in the editor, under that name. */
  name: string;
  text: string;
  language: LanguageId;
  /** While it runs. */
  progress?: Progress;
  report?: Report;
  ended?: "stopped" | "blocked";
}

export const lackedRuntime = (report?: Report): boolean => report?.verdict === "invalid" && report.reason === "runtime";

/** The latest check in the page. It stops with its host. */
export class Checking implements ReactiveController {
  check?: Check;
  /** The language of a check that neither finished nor saw the page close, as when the browser ends a tab. */
  endedTab: unknown;
  private stopper?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly persistent: boolean,
  ) {
    this.endedTab = persistent && read(RUNNING).language;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.stopper?.abort();
  }

  /** With `passed`, it goes on from an undecided report. */
  async start({ go, runtimesUrl }: Screen, check: Check, passed?: Passed): Promise<void> {
    this.stop();
    const stopper = new AbortController();
    this.stopper = stopper;
    this.check = check;
    const { text: source, language } = check;
    if (this.persistent && LANGUAGES[language].toolchain?.isHeavy) this.noteWhileRunning(language, stopper.signal);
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
      if (language === this.endedTab) this.endedTab = undefined;
    } catch {
      check.ended = stopper.signal.aborted ? "stopped" : "blocked";
    }
    stopper.abort();
    check.progress = undefined;
    this.host.requestUpdate();
  }

  private noteWhileRunning(language: LanguageId, signal: AbortSignal): void {
    const clear = (): boolean => write(RUNNING, {});
    write(RUNNING, { language });
    addEventListener("pagehide", clear, { signal });
    signal.addEventListener("abort", clear);
  }
}
