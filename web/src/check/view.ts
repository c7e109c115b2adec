import type { TemplateResult } from "lit";
import { element, html, nothing, type Screen, state, Task, View } from "#kit";
import { type Check, Checking } from "./checking.ts";
import { Drafts } from "./drafts.ts";
import type { Editor, EditorModel, Mark } from "./editor.ts";
import "./editor.ts";
import { renderInPage } from "./in-page.ts";
import { marksOf, suspicionsIn } from "./marks.ts";
import { text as causeText } from "./report/causes.ts";
import type { EditorLink } from "./report/report.ts";
import "./route/by-hand.ts";
import type { RouteLanguage } from "./route/program.ts";
import { type Reading, readOutput } from "./route/reading.ts";
import { text as routeText } from "./route/text.ts";
import type { RouteModel } from "./route/view.ts";
import "./route/view.ts";
import type { Report } from "./run/types.ts";
import { isRunnable, needsDownload } from "./runners/toolchains.ts";
import { LANGUAGE_NAMES, type SourceLanguage } from "./source/language.ts";
import { isTooLarge, tidy } from "./source/tidy.ts";
import { renderTabs } from "./tabs.ts";
import { text } from "./text.ts";

export { default as styles } from "./check.css?text";

export const render = (screen: Screen): TemplateResult => html`<minops-check .screen=${screen}></minops-check>`;

const isPhone = (): boolean =>
  /Mobi|Android/.test(navigator.userAgent) || matchMedia("(hover: none) and (pointer: coarse)").matches;

/** What follows from the code on show and the judge's output. */
interface Derived {
  from: string;
  written: SourceLanguage;
  source: string;
  reading?: Reading;
  suspicions: Mark[];
}

@element("minops-check")
export class CheckView extends View {
  /** What the judge printed, by the name of the code. */
  @state() private outputs: Record<string, string> = {};
  @state() private routeOpen?: boolean;
  private drafts!: Drafts;
  private checking!: Checking;
  private derived!: Derived;

  private readonly download = new Task(this, {
    args: () => [this.derived.written, this.check?.progress === undefined] as const,
    task: async ([written]) =>
      (written === "python" || written === "cpp") && (await needsDownload(written, this.screen.runtimesUrl))
        ? RUNTIMES[written].megabytes
        : 0,
  });

  /** Of the code on show. */
  private get check(): Check | undefined {
    const { check } = this.checking;
    return check?.name === this.drafts.name && check.language === this.derived.written ? check : undefined;
  }

  /** Why the judge's route comes first, if it does. */
  private get detour(): "java" | "absent" | "phone" | "ended" | undefined {
    const { written } = this.derived;
    if (written !== "python" && written !== "cpp") return written === "java" ? written : undefined;
    if (!this.screen.runtimesUrl || !RUNTIMES[written].megabytes) return "absent";
    return written !== "cpp" ? undefined : this.checking.cppEndedTab ? "ended" : isPhone() ? "phone" : undefined;
  }

  protected override willUpdate(): void {
    const { go, isApp, language } = this.screen;
    this.drafts ??= new Drafts(this, isApp);
    this.checking ??= new Checking(this, isApp);
    const { text: pasted, language: written, name } = this.drafts;
    const output = this.outputs[name] ?? "";
    const from = JSON.stringify([pasted, written, output, language]);
    if (from !== this.derived?.from) {
      const source = isTooLarge(pasted) ? "" : tidy(pasted);
      const reading =
        output.trim() && written !== "javascript" && written !== "other"
          ? readOutput(go, output, written, source)
          : undefined;
      this.derived = {
        from,
        written,
        source,
        reading,
        suspicions: written === "java" ? suspicionsIn(source, language) : [],
      };
    }
    if (!this.check) this.checking.stop();
  }

  protected override render(): TemplateResult {
    const { drafts } = this;
    const { written, source } = this.derived;
    const { language } = this.screen;
    const t = text[language];
    const editor: EditorModel = {
      name: drafts.name,
      text: drafts.text,
      language: written,
      marks: this.marks(),
      label: t.editor,
      hint: t.hint,
      changed: (changed) => drafts.edit(changed),
      run: () => this.run(),
    };
    return html`<div class="check stack">
      ${renderTabs(drafts, written, language)}
      <minops-editor .model=${editor}></minops-editor>
      ${written === "other" ? html`<minops-by-hand .screen=${this.screen} .source=${source}></minops-by-hand>` : this.ways(written)}
    </div>`;
  }

  private marks(): Mark[] {
    const { check } = this;
    const { reading, suspicions } = this.derived;
    const report =
      check?.report && check.text === this.drafts.text
        ? check.report
        : reading?.kind === "report"
          ? reading.report
          : undefined;
    const found = report ? marksOf(report, this.screen.language) : [];
    return report?.verdict === "pass"
      ? []
      : [...found, ...suspicions.filter(({ line }) => !found.some((mark) => mark.line === line))];
  }

  /** In the page and on the judge, the better way first. */
  private ways(written: Exclude<SourceLanguage, "other">): unknown {
    if (written === "javascript") return this.inPage();
    const { language } = this.screen;
    const { why, instead } = routeText[language];
    const { detour, check } = this;
    if (detour) {
      const mayRunHere = detour === "phone" || detour === "ended";
      return html`
        ${this.derived.suspicions.length > 0 && !this.derived.reading ? html`<p class="note">${causeText[language].suspicions}</p>` : nothing}
        <p class="callout">${detour === "absent" ? why.absent(LANGUAGE_NAMES[written]) : why[detour]}</p>
        ${this.route(written)}
        ${mayRunHere ? html`<details ?open=${check !== undefined}><summary>${text[language].hereAnyway}</summary><div class="stack">${this.inPage()}</div></details>` : nothing}`;
    }
    const needed =
      check?.ended === "blocked" || check?.report?.verdict === "undecided" || check?.report?.invalid === "runtime";
    const open = this.routeOpen ?? needed;
    const toggled = (event: Event): void => {
      const isOpen = (event.target as HTMLDetailsElement).open;
      if (isOpen !== open) this.routeOpen = isOpen;
    };
    return html`${this.inPage()}<details ?open=${open} @toggle=${toggled}><summary>${instead}</summary>${open ? this.route(written) : nothing}</details>`;
  }

  private inPage(): TemplateResult {
    const { check } = this;
    return renderInPage(this.screen, {
      check,
      editor: this.linkTo(check?.text ?? "", check?.report),
      megabytes: this.download.value ?? 0,
      run: () => this.run(),
      goOn: () => this.run(check?.report?.passed),
      stop: () => this.checking.stop(),
    });
  }

  private route(written: RouteLanguage): TemplateResult {
    const { name, text: pasted } = this.drafts;
    const model: RouteModel = {
      written,
      source: this.derived.source,
      reading: this.derived.reading,
      output: this.outputs[name] ?? "",
      editor: this.linkTo(pasted),
      pasted: (output) => {
        this.outputs = { ...this.outputs, [name]: output };
      },
    };
    return html`<minops-route .screen=${this.screen} .model=${model}></minops-route>`;
  }

  private linkTo(checked: string, { fix }: Partial<Report> = {}): EditorLink {
    const { drafts } = this;
    return {
      checked: fix ? tidy(checked) : checked,
      holds: drafts.text === checked ? "checked" : drafts.text === fix ? "fix" : "other",
      showLine: (line) => this.querySelector<Editor>("minops-editor")?.showLine(line),
      apply: () => drafts.edit(fix ?? checked),
      undo: () => drafts.edit(checked),
    };
  }

  private run(passed?: Report["passed"]): void {
    const { name, text: pasted } = this.drafts;
    const { written } = this.derived;
    if (!isRunnable(written) || this.detour === "absent") return;
    if (this.routeOpen === false) this.routeOpen = undefined;
    void this.checking.start(this.screen, { name, text: pasted, language: written }, passed);
  }
}
