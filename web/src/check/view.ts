import type { TemplateResult } from "lit";
import type { Host, View } from "../element/host.ts";
import { alert, chip, html, nothing } from "../kit.ts";
import { Drafts, TABS, type Tab } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { OtherLanguages } from "./other-languages.ts";
import { reportView } from "./report.ts";
import { runCheck } from "./run/check.ts";
import type { Report } from "./run/types.ts";
import { isTooLarge, languageOfSource, type SourceLanguage, tidy } from "./source.ts";
import { text } from "./text.ts";

export { default as styles } from "./check.css?text";

class CheckView implements View {
  private readonly drafts: Drafts;
  private readonly editor: Editor;
  private otherLanguages?: OtherLanguages;
  private running?: { abort: AbortController; percent: number };
  private outcome?: { source: string; report: Report } | "stopped" | "notStarted";

  constructor(private readonly host: Host) {
    this.drafts = new Drafts(host.isApp);
    const changed = (source: string): void => {
      this.drafts.edit(source);
      host.requestUpdate();
    };
    this.editor = new Editor(host.renderRoot as ShadowRoot, { changed, run: () => this.run() }, this.drafts.text);
  }

  private get sourceLanguage(): SourceLanguage {
    return isTooLarge(this.drafts.text) ? "javascript" : languageOfSource(tidy(this.drafts.text));
  }

  stop(): void {
    if (!this.running) return;
    this.running.abort.abort();
    this.running = undefined;
    this.outcome = "stopped";
    this.host.requestUpdate();
  }

  render(): TemplateResult {
    const { drafts, sourceLanguage } = this;
    const t = text[this.host.language];
    const [own, ...samples] = TABS.map((tab) => chip(t.tabs[tab], () => this.select(tab), tab === drafts.open));
    const edited = drafts.open !== "own" && drafts.text !== drafts.original;
    if (sourceLanguage !== "javascript") this.otherLanguages ??= new OtherLanguages(this.host);
    return html`<div class="check stack">
      <div class="row">
        ${own}<span class="note samples">${t.samples}</span>${samples}
        ${edited ? chip(t.restore, () => this.editor.replace(drafts.original)) : nothing}
      </div>
      ${this.editor.element(t.editor, t.hint)}
      ${sourceLanguage === "javascript" || this.running ? this.runner() : this.otherLanguages?.render(sourceLanguage, tidy(drafts.text))}
    </div>`;
  }

  private runner(): TemplateResult {
    const { running, outcome } = this;
    const t = text[this.host.language];
    const checked = typeof outcome === "object" ? outcome : undefined;
    return html`
      <div class="row runner">
        <button class="primary" @click=${() => (running ? this.stop() : this.run())}>${running ? t.stop : t.run}</button>
        ${running ? html`<progress aria-label=${t.checking} max="100" value=${running.percent}></progress>` : html`<span class="note">${t.limits}</span>`}
      </div>
      ${alert(outcome === "notStarted" && t.notStarted)}
      <div class="stack" role="status">
        ${outcome === "stopped" ? t.stopped : nothing}
        ${checked && checked.source !== this.drafts.text ? html`<p class="callout">${t.outdated}</p>` : nothing}
        ${checked ? reportView(this.host, checked.report, (line) => this.editor.showLine(line)) : nothing}
      </div>`;
  }

  private select(tab: Tab): void {
    this.stop();
    this.outcome = undefined;
    this.drafts.select(tab);
    this.editor.open(this.drafts.text);
    this.host.requestUpdate();
  }

  private async run(): Promise<void> {
    this.stop();
    // The program may take the whole tab down with it.
    this.drafts.save();
    const source = this.drafts.text;
    const running = { abort: new AbortController(), percent: 0 };
    this.running = running;
    this.outcome = undefined;
    this.host.requestUpdate();
    const progress = (share: number): void => {
      const percent = Math.round(100 * share);
      if (percent <= running.percent) return;
      running.percent = percent;
      this.host.requestUpdate();
    };
    const report = await runCheck(this.host.go, source, running.abort.signal, progress).catch(() => undefined);
    if (this.running !== running) return;
    this.running = undefined;
    this.outcome = report ? { source, report } : "notStarted";
    this.host.requestUpdate();
  }
}

export const createView = (host: Host): View => new CheckView(host);
