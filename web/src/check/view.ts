import type { TemplateResult } from "lit";
import { element, html, nothing, type Screen, state, View } from "#kit";
import { LANGUAGES, type LanguageId, type SourceLanguage } from "../checker/languages/index.ts";
import type { Code, Route } from "../checker/languages/language.ts";
import type { Passed } from "../checker/model.ts";
import { type Reading, readOutput } from "../checker/route/reading.ts";
import { isTooLarge, tidy } from "../checker/source/tidy.ts";
import { Syntax } from "../checker/syntax/tree.ts";
import playerStyles from "../player/player.css?text";
import ownStyles from "./check.css?text";
import { type Check, Checking, lackedRuntime } from "./checking.ts";
import { Drafts } from "./drafts.ts";
import type { Editor, EditorModel, Mark } from "./editor.ts";
import "./editor.ts";
import { renderInPage } from "./in-page.ts";
import { marksOf, suspicionsIn } from "./marks.ts";
import type { OwnInput, OwnInputModel } from "./own-input.ts";
import "./own-input.ts";
import { Readiness } from "./readiness.ts";
import { text as causeText } from "./report/cause-text.ts";
import type { EditorLink } from "./report/report.ts";
import "./route/by-hand.ts";
import { text as routeText } from "./route/text.ts";
import type { RouteModel } from "./route/view.ts";
import "./route/view.ts";
import stepperStyles from "./stepper/stepper.css?text";
import { Stepping } from "./stepper/stepping.ts";
import { renderStepper } from "./stepper/view.ts";
import { renderTabs } from "./tabs.ts";
import { text } from "./text.ts";
import { Undo } from "./undo.ts";

export const styles = playerStyles + ownStyles + stepperStyles;

export const render = (screen: Screen): TemplateResult => html`<minops-check .screen=${screen}></minops-check>`;

const isPhone = (): boolean =>
  /Mobi|Android/.test(navigator.userAgent) || matchMedia("(hover: none) and (pointer: coarse)").matches;

/** What follows from the code on show and the judge's output. */
interface Derived {
  from: string;
  written: SourceLanguage;
  source: string;
  code?: Code;
  reading?: Reading;
  suspicions: Mark[];
}

@element("minops-check")
export class CheckView extends View {
  /** What the judge printed, by the name of the code. */
  @state() private outputs: Record<string, string> = {};
  @state() private routeOpen?: boolean;
  private drafts!: Drafts;
  @state() private isRunningInput = false;
  private checking!: Checking;
  private undo!: Undo;
  private derived!: Derived;

  private readonly readiness = new Readiness(this);
  private readonly stepping = new Stepping(this);

  /** Of the code on show. */
  private get check(): Check | undefined {
    const { check } = this.checking;
    return check?.name === this.drafts.name && check.language === this.derived.written ? check : undefined;
  }

  /** Why the judge's route comes first, if it does. */
  private detour(written: LanguageId): "absent" | "browser" | "phone" | "ended" | undefined {
    const { toolchain } = LANGUAGES[written];
    if (RUNTIMES[written] && !(this.screen.runtimesUrl && RUNTIMES[written].megabytes)) return "absent";
    if (toolchain.isSupported?.() === false) return "browser";
    if (this.checking.endedTab === written) return "ended";
    return toolchain.isHeavy && isPhone() ? "phone" : undefined;
  }

  protected override willUpdate(): void {
    const { go, isApp, language } = this.screen;
    this.drafts ??= new Drafts(this, isApp);
    this.undo ??= new Undo(this.drafts, isApp);
    this.checking ??= new Checking(this, isApp);
    const { text: pasted, language: written, name } = this.drafts;
    const output = this.outputs[name] ?? "";
    const from = JSON.stringify([pasted, written, output, language]);
    if (from !== this.derived?.from) {
      const source = isTooLarge(pasted) ? "" : tidy(pasted);
      const code = written === "other" ? undefined : new Syntax(LANGUAGES[written], source);
      const reading = code?.language.route && output.trim() ? readOutput(go, output, code) : undefined;
      this.derived = { from, written, source, code, reading, suspicions: code ? suspicionsIn(go, code, language) : [] };
    }
    if (!this.check) this.checking.stop();
    this.stepping.endUnless(pasted);
  }

  protected override updated(): void {
    const { written, source } = this.derived;
    const language = written === "other" ? undefined : written;
    if (this.isConnected && !this.checking.check?.progress && !this.isRunningInput)
      void this.readiness.prepare(this.screen, language, source, !!language && !this.detour(language));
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
      marks: this.stepping.open ? [] : this.marks(),
      current: this.stepping.step?.line,
      label: t.editor,
      hint: t.hint,
      changed: (changed) => drafts.edit(changed),
      run: () => this.run(),
    };
    const byHand = html`<p class="callout">${routeText[language].unknownLanguage}</p>
      <minops-by-hand .screen=${this.screen} .source=${source}></minops-by-hand>`;
    const undoing = html`<div class="row undoing">
      <button @click=${() => this.undo.undo()}>${t.undo}</button><span class="note">${t.applied}</span>
    </div>`;
    return html`<div class="check stack">
      ${renderTabs(drafts, written, language)}
      ${renderStepper(this.screen, this.stepping, html`<minops-editor .model=${editor}></minops-editor>`)}
      ${this.undo.isOffered ? undoing : nothing}
      ${written === "other" ? byHand : this.ways(written)}
    </div>`;
  }

  private marks(): Mark[] {
    const { check } = this;
    const { reading, written } = this.derived;
    const suspicions = written !== "other" && this.detour(written) ? this.derived.suspicions : [];
    const report =
      check?.report && check.text === this.drafts.text
        ? check.report
        : reading?.kind === "report"
          ? reading.report
          : undefined;
    const found = report ? marksOf(report, this.screen.language) : [];
    return report?.verdict === "pass"
      ? found
      : [...found, ...suspicions.filter(({ line }) => !found.some((mark) => mark.line === line))];
  }

  /** In the page and on the judge, the better way first. */
  private ways(written: LanguageId): unknown {
    const { name, route } = LANGUAGES[written];
    if (!route) return this.inPage(written);
    const { language } = this.screen;
    const { why, instead } = routeText[language];
    const { check } = this;
    const detour = this.detour(written);
    if (detour) {
      const suspects = this.derived.suspicions.length > 0 && !this.derived.reading;
      const anyway = html`<details ?open=${check !== undefined}>
        <summary>${text[language].hereAnyway}</summary><div class="stack">${this.inPage(written)}</div>
      </details>`;
      return html`
        ${suspects ? html`<p class="note">${causeText[language].suspicions}</p>` : nothing}
        <p class="callout">${why[detour](name)}</p>
        ${this.route(written, route)}
        ${detour === "phone" || detour === "ended" ? anyway : nothing}`;
    }
    const needed = check?.error !== undefined || check?.report?.verdict === "undecided" || lackedRuntime(check?.report);
    const open = this.routeOpen ?? needed;
    const toggled = (event: Event): void => {
      const isOpen = (event.target as HTMLDetailsElement).open;
      if (isOpen !== open) this.routeOpen = isOpen;
    };
    return html`${this.inPage(written)}
      <details ?open=${open} @toggle=${toggled}>
        <summary>${instead}</summary>${open ? this.route(written, route) : nothing}
      </details>`;
  }

  private inPage(written: LanguageId): TemplateResult {
    const { check } = this;
    const own: OwnInputModel = {
      source: this.drafts.text,
      language: written,
      download: this.readiness.download,
      began: () => {
        this.checking.stop();
        this.isRunningInput = true;
        return this.readiness.take();
      },
      ended: () => {
        this.isRunningInput = false;
      },
      stepThrough: (run) => this.stepping.start(this.derived.code as Code, this.drafts.text, run),
    };
    const checks = renderInPage(this.screen, {
      check,
      editor: this.linkTo(written, check?.text ?? ""),
      download: this.readiness.download,
      run: () => this.run(),
      goOn: (passed) => this.run(passed),
      stop: () => this.checking.stop(),
    });
    return html`${checks}<minops-own-input .screen=${this.screen} .model=${own}></minops-own-input>`;
  }

  private route(written: LanguageId, route: Route): TemplateResult {
    const { name, text: pasted } = this.drafts;
    const model: RouteModel = {
      route,
      source: this.derived.source,
      reading: this.derived.reading,
      output: this.outputs[name] ?? "",
      editor: this.linkTo(written, pasted),
      pasted: (output) => {
        this.outputs = { ...this.outputs, [name]: output };
      },
    };
    return html`<minops-route .screen=${this.screen} .model=${model}></minops-route>`;
  }

  private linkTo(written: LanguageId, checked: string): EditorLink {
    const { drafts, undo } = this;
    const holds = drafts.text === checked ? "checked" : undo.latest?.before === checked ? "changed" : "other";
    const { code } = this.derived;
    const editor = (): Editor | null => this.querySelector<Editor>("minops-editor");
    const link: EditorLink = {
      code:
        holds === "checked" && code ? code : new Syntax(LANGUAGES[written], isTooLarge(checked) ? "" : tidy(checked)),
      holds,
      showLine: (line) => editor()?.showLine(line),
      selectAll: () => editor()?.selectAll(),
      apply: (source) => undo.apply(source),
      undo: () => undo.undo(),
      stepThrough: (run) => this.stepping.start(link.code, checked, run),
    };
    return link;
  }

  private run(passed?: Passed): void {
    const { name, text: pasted } = this.drafts;
    const { written } = this.derived;
    if (written === "other" || this.detour(written) === "browser" || this.detour(written) === "absent") return;
    this.stepping.end();
    this.querySelector<OwnInput>("minops-own-input")?.stop();
    if (this.routeOpen === false) this.routeOpen = undefined;
    void this.checking.start(this.screen, { name, text: pasted, language: written }, passed, this.readiness.take());
  }
}
