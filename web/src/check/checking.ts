import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Screen } from "#kit";
import type { LanguageId, Passed, Progress, Report, Standby } from "../checker/index.ts";
import { LANGUAGES, releaseRuntime, resultOf, runCheck } from "../checker/index.ts";
import { solutionsIn } from "../learn/solutions/index.ts";
import { endedRun, markRunning } from "./ended-tab.ts";
import type { Gap } from "./skeleton.ts";

export interface Check {
  /** As it stood in the editor, under that name. */
  name: string;
  text: string;
  language: LanguageId;
  /** It is only a starter, or has this gap. Then no cause is looked for. */
  unfinished?: "unwritten" | Gap;
  /** While it runs. */
  progress?: Progress;
  report?: Report;
  stopped?: boolean;
  /** What kept it from a verdict. */
  error?: Error;
}

export const lackedRuntime = (report?: Report): boolean => report?.verdict === "invalid" && report.reason === "runtime";

/** It ended with nothing to say about the code. */
export const lacksVerdict = ({ error, report }: Check): boolean =>
  error !== undefined || report?.verdict === "undecided" || lackedRuntime(report);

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
    host.addController(this);
    if (persistent) void this.recall();
  }

  /** Whether that very code is being checked. */
  isUnderWay({ name, text, language }: Check): boolean {
    const { check } = this;
    return !this.stopper?.signal.aborted && check?.name === name && check.text === text && check.language === language;
  }

  private async recall(): Promise<void> {
    const { language } = await endedRun();
    if (!language || this.check) return;
    this.endedTab = language;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.stopper?.abort();
  }

  /** With `passed`, it goes on from an undecided report. */
  async start({ go, runtimesUrl, fire }: Screen, check: Check, passed?: Passed, standby?: Standby): Promise<void> {
    this.stop();
    releaseRuntime();
    const stopper = new AbortController();
    this.stopper = stopper;
    this.check = check;
    const { text: source, language } = check;
    if (this.persistent) markRunning({ language }, stopper.signal);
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
      check.report = await runCheck(go, {
        source,
        language,
        runtimes,
        standby,
        reference: solutionsIn(LANGUAGES[language]).bfs,
        passed,
        isVerdictEnough: !!check.unfinished,
        stop: stopper.signal,
        onProgress,
      });
      if (language === this.endedTab) this.endedTab = undefined;
    } catch (error) {
      if (stopper.signal.aborted) check.stopped = true;
      else check.error = error as Error;
    }
    stopper.abort();
    check.progress = undefined;
    this.host.requestUpdate();
    // A listener finds the report on show.
    await this.host.updateComplete;
    if (check.report && !check.stopped && !check.error) fire("minops-check", resultOf(check.report, language));
  }
}
