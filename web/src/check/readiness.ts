import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Screen } from "#kit";
import type { LanguageId, Standby } from "../checker/index.ts";
import { LANGUAGES, standBy } from "../checker/index.ts";
import { megabytesIn } from "../load/archive.ts";
import { findRuntime, isTooLargeToKeep, type Lack } from "../load/runtime.ts";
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
  /** Why this copy has no runtime for that language. */
  missing?: { language: LanguageId; lack: Lack };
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
    const key = `${language} ${mayStart} ${screen.runtimesUrl}`;
    if (key === this.key) return;
    this.take()?.end.abort();
    this.key = key;
    const toolchain = language && RUNTIMES[language] && LANGUAGES[language].toolchain;
    const found = toolchain && !toolchain.isLoaded() ? await findRuntime(language, screen.runtimesUrl) : undefined;
    if (key !== this.key) return;
    if (!toolchain || found?.lack)
      return this.tell(undefined, language && found?.lack && { language, lack: found.lack });
    if (found && !found.isStored) {
      const megabytes = megabytesIn(found.bytes);
      this.tell({ megabytes });
      const lacksRoom = screen.isApp && (await isTooLargeToKeep(language, screen.runtimesUrl, found.bytes));
      if (lacksRoom && key === this.key) this.tell({ megabytes, lacksRoom });
      return;
    }
    this.tell();
    // A heavy runtime that has run keeps itself warm.
    const isWarm = this.standby || (toolchain.isHeavy && toolchain.isLoaded());
    const { warming } = await this.ended;
    if (mayStart && !isWarm && warming !== language && key === this.key) this.start(screen, language, source);
  }

  /** The next update looks for the runtime again. */
  retry(): void {
    this.key = undefined;
    this.host.requestUpdate();
  }

  private tell(download?: Download, missing?: Readiness["missing"]): void {
    if (download || this.download || missing || this.missing) this.host.requestUpdate();
    [this.download, this.missing] = [download, missing];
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
