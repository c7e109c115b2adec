// The dialog that makes one file of the app and the runtimes that the reader ticks.

import type { TemplateResult } from "lit";
import { alert, bilingual, download, element, html, nothing, type Screen, state, Task, tick, View } from "#kit";
import { RUNTIME_NAMES } from "../load/archive.ts";
import { markupFor, markupSize } from "../load/carried.ts";
import { fetchRuntime, findRuntime } from "../load/runtime.ts";

const FILE = "minops-offline.html";

const text = bilingual(
  {
    title: "One file for offline use",
    lead: "It opens with a double click, and checks code in the languages that you tick.",
    save: "Download",
    close: "Close",
    failed: "The file could not be made. Check the connection, reload the page and try again.",
  },
  {
    title: "오프라인용 파일",
    lead: "더블 클릭하면 열리고, 여기서 고른 언어의 코드를 검사할 수 있어요.",
    save: "받기",
    close: "닫기",
    failed: "파일을 만들지 못했어요. 연결 상태를 확인하고 새로고침한 뒤 다시 시도해 주세요.",
  },
);

export const styles = "";
export const render = (screen: Screen): TemplateResult => html`<minops-offline .screen=${screen}></minops-offline>`;

const sizeText = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

@element("minops-offline")
export class OfflineView extends View {
  @state() private ticked: string[] = [];
  /** From 0 to 1, while the file is being made. */
  @state() private progress?: number;
  @state() private hasFailed = false;
  private stopper?: AbortController;

  /** The file with no runtime, and what each of this copy's runtimes adds to it. */
  private readonly contents = new Task(this, {
    args: () => [],
    task: async () => {
      const page = new Blob([this.screen.ownSource || (await fetchPage())]);
      const sizes: Record<string, number> = {};
      for (const name of Object.keys(RUNTIME_NAMES)) {
        const found = await findRuntime(name, this.screen.runtimesUrl);
        if (!found.lack) sizes[name] = markupSize(name, found.bytes);
      }
      return { page, sizes };
    },
  });

  protected override render(): TemplateResult {
    const { language } = this.screen;
    const { ticked, progress } = this;
    const { value: { page, sizes = {} } = {}, error } = this.contents;
    const t = text[language];
    const toggle = (name: string): void => {
      this.ticked = ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name];
    };
    const isBusy = progress !== undefined || !(page || error);
    const ticks = Object.entries(sizes).map(([name, bytes]) =>
      tick(`${RUNTIME_NAMES[name]} (+${sizeText(bytes)})`, ticked.includes(name), () => toggle(name), isBusy),
    );
    const size = page && ` (${sizeText(ticked.reduce((sum, name) => sum + sizes[name], page.size))})`;
    return html`<h2 id="offline-title">${t.title}</h2>
      <p class="note">${t.lead}</p>
      <div>${tick("JavaScript, TypeScript", true, () => {}, true)}${ticks}</div>
      ${isBusy ? html`<progress aria-label=${t.save} value=${progress ?? nothing}></progress>` : nothing}
      ${alert((this.hasFailed || !!error) && t.failed)}
      <form method="dialog" class="row">
        <button type="button" class="primary" ?disabled=${isBusy || !page}
          @click=${() => this.save(page as Blob)}>${t.save}${size}</button>
        <button>${t.close}</button>
      </form>`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopper?.abort();
  }

  private async save(page: Blob): Promise<void> {
    this.stopper = new AbortController();
    [this.progress, this.hasFailed] = [0, false];
    const { signal } = this.stopper;
    const parts: BlobPart[] = [page];
    try {
      for (const [i, name] of this.ticked.entries()) {
        const arrived = (share: number): void => {
          this.progress = (i + share) / this.ticked.length;
        };
        const { packed } = await fetchRuntime(name, { folder: this.screen.runtimesUrl, keep: false }, signal, arrived);
        parts.push(...(await markupFor(name, packed)));
      }
      signal.throwIfAborted();
      download(FILE, new Blob(parts, { type: "text/html" }));
      this.closest("dialog")?.close();
    } catch {
      this.hasFailed = true;
    }
    this.progress = undefined;
  }
}

async function fetchPage(): Promise<string> {
  const page = await (await fetch(FILE, { cache: "no-cache" })).text();
  if ([...Object.values(RUNTIMES), "</script>"].every((sign) => page.includes(sign))) return page;
  throw new Error(`${FILE} is missing or cut short, or wants the runtimes of another release`);
}
