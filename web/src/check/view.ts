import type { TemplateResult } from "lit";
import { alert, chip, element, html, nothing, type Screen, state, Task, TaskStatus, View } from "#kit";
import { Drafts, TABS, type Tab } from "./drafts.ts";
import type { Editor, EditorModel } from "./editor.ts";
import "./editor.ts";
import "./other-languages.ts";
import { reportView } from "./report.ts";
import { runCheck } from "./run/check.ts";
import { isTooLarge, languageOfSource, tidy } from "./source.ts";
import { text } from "./text.ts";

export { default as styles } from "./check.css?text";

export const render = (screen: Screen): TemplateResult => html`<minops-check .screen=${screen}></minops-check>`;

@element("minops-check")
export class CheckView extends View {
  /** The source that the learner asked to have checked. Each request is a new object. */
  @state() private asked?: { source: string };
  @state() private percent = 0;
  private drafts!: Drafts;

  private readonly checking = new Task(this, {
    args: () => [this.asked] as const,
    task: ([asked], { signal }) => {
      const progress = (share: number): void => {
        this.percent = Math.max(this.percent, Math.round(100 * share));
      };
      return asked && runCheck(this.screen.go, asked.source, signal, progress);
    },
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.checking.abort();
  }

  protected override willUpdate(): void {
    this.drafts ??= new Drafts(this, this.screen.isApp);
  }

  protected override render(): TemplateResult {
    const { drafts } = this;
    const t = text[this.screen.language];
    const [own, ...samples] = TABS.map((tab) => chip(t.tabs[tab], () => this.select(tab), tab === drafts.open));
    const edited = drafts.open !== "own" && drafts.text !== drafts.original;
    const written = isTooLarge(drafts.text) ? "javascript" : languageOfSource(tidy(drafts.text));
    const running = this.asked !== undefined && this.checking.status === TaskStatus.PENDING;
    const editor: EditorModel = {
      name: drafts.open,
      text: drafts.text,
      label: t.editor,
      hint: t.hint,
      changed: (source) => drafts.edit(source),
      run: () => this.run(),
    };
    return html`<div class="check stack">
      <div class="row">
        ${own}<span class="note samples">${t.samples}</span>${samples}
        ${edited ? chip(t.restore, () => drafts.edit(drafts.original)) : nothing}
      </div>
      <minops-editor .model=${editor}></minops-editor>
      ${written === "javascript" || running ? this.runner(running) : html`<minops-other-languages .screen=${this.screen} .written=${written} .source=${tidy(drafts.text)}></minops-other-languages>`}
    </div>`;
  }

  private runner(running: boolean): TemplateResult {
    const t = text[this.screen.language];
    const { value, error } = this.checking;
    const settled = this.asked && !running;
    const report = settled ? value : undefined;
    const stopped = error instanceof DOMException && error.name === "AbortError";
    const showLine = (line: number): void => this.querySelector<Editor>("minops-editor")?.showLine(line);
    return html`
      <div class="row runner">
        <button class="primary" @click=${() => (running ? this.checking.abort() : this.run())}>${running ? t.stop : t.run}</button>
        ${running ? html`<progress aria-label=${t.checking} max="100" value=${this.percent}></progress>` : html`<span class="note">${t.limits}</span>`}
      </div>
      ${alert(settled && error && !stopped && t.notStarted)}
      <div class="stack" role="status">
        ${settled && stopped ? t.stopped : nothing}
        ${report && this.asked?.source !== this.drafts.text ? html`<p class="callout">${t.outdated}</p>` : nothing}
        ${report ? reportView(this.screen, report, showLine) : nothing}
      </div>`;
  }

  private select(tab: Tab): void {
    this.asked = undefined;
    this.drafts.select(tab);
  }

  private run(): void {
    // The program may take the whole tab down with it.
    this.drafts.save();
    this.percent = 0;
    this.asked = { source: this.drafts.text };
  }
}
