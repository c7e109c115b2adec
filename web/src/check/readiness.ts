import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Screen } from "#kit";
import { LANGUAGES, type LanguageId } from "../checker/languages/index.ts";
import { type Standby, standBy } from "../checker/standby.ts";
import { isStored, isTooLargeToKeep } from "../load/runtime.ts";
import { endedRun, markRunning } from "./ended-tab.ts";

/** A runtime holds much memory, so one that nobody uses is freed. */
const KEPT_MS = 5 * 60_000;

export interface Download {
  megabytes: number;
  /** The browser's quota cannot keep it. */
  lacksRoom?: boolean;
}

/** What stands between the click on Check and the first call: a download to tell of, or a runtime to start early. */
export class Readiness implements ReactiveController {
  download?: Download;
  private key?: string;
  private standby?: Standby;
  private warming?: AbortController;
  /** An early start that ended the tab would end it at every load. */
  private readonly ended = endedRun();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.take()?.end.abort();
  }

  /** The caller now owns it. */
  take(): Standby | undefined {
    const { standby } = this;
    this.warming?.abort();
    this.key = this.standby = undefined;
    return standby;
  }

  /** Call it on each update while no check runs. Without `mayStart`, no runtime starts before the click. */
  async prepare(screen: Screen, language: LanguageId | undefined, source: string, mayStart: boolean): Promise<void> {
    const key = `${language} ${mayStart}`;
    if (key === this.key) return;
    this.take()?.end.abort();
    this.key = key;
    const toolchain = language && RUNTIMES[language] && LANGUAGES[language].toolchain;
    const isThere = !toolchain || toolchain.isLoaded() || (await isStored(language, screen.runtimesUrl));
    if (key !== this.key) return;
    this.tell(isThere ? undefined : { megabytes: RUNTIMES[language].megabytes });
    if (!toolchain) return;
    if (!isThere) {
      const lacksRoom = screen.isApp && (await isTooLargeToKeep(language, screen.runtimesUrl));
      if (lacksRoom && key === this.key) this.tell({ megabytes: RUNTIMES[language].megabytes, lacksRoom });
      return;
    }
    // A heavy runtime that has run keeps itself warm.
    const isWarm = this.standby || (toolchain.isHeavy && toolchain.isLoaded());
    const { warming } = await this.ended;
    if (mayStart && !isWarm && warming !== language && key === this.key) this.start(screen, language, source);
  }

  private tell(download?: Download): void {
    if (download || this.download) this.host.requestUpdate();
    this.download = download;
  }

  private start({ go, runtimesUrl, isApp }: Screen, language: LanguageId, source: string): void {
    const [standby, warming] = [standBy(go, language, source, runtimesUrl), new AbortController()];
    [this.standby, this.warming] = [standby, warming];
    if (isApp && LANGUAGES[language].toolchain.isHeavy) markRunning({ warming: language }, warming.signal);
    void standby.runner.then(() => warming.abort());
    const timer = setTimeout(() => {
      if (this.standby !== standby) return;
      this.standby = undefined;
      standby.end.abort();
    }, KEPT_MS);
    standby.end.signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
