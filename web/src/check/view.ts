import type { TemplateResult } from "lit";
import { alert, type Editing, element, html, keyed, nothing, type Screen, state, View } from "#kit";
import { LANGUAGES, type LanguageId } from "../checker/languages/index.ts";
import type { Code, Route } from "../checker/languages/language.ts";
import type { Passed } from "../checker/model.ts";
import { readPaste } from "../checker/paste.ts";
import { resultOf } from "../checker/result.ts";
import { readOutput } from "../checker/route/reading.ts";
import playerStyles from "../player/player.css?text";
import ownStyles from "./check.css?text";
import { type Check, Checking, lackedRuntime } from "./checking.ts";
import { Derived } from "./derived.ts";
import { Drafts } from "./drafts.ts";
import type { Editor, EditorModel, Mark } from "./editor.ts";
import "./editor.ts";
import { renderInPage } from "./in-page.ts";
import { marksOf, slipMark, suspicionsIn } from "./marks.ts";
import { Outputs } from "./outputs.ts";
import type { OwnInput, OwnInputModel } from "./own-input.ts";
import "./own-input.ts";
import { Readiness } from "./readiness.ts";
import { text as causeText } from "./report/cause-text.ts";
import type { EditorLink } from "./report/report.ts";
import { renderSlip } from "./report/slip.ts";
import { text as reportText } from "./report/text.ts";
import "./route/by-hand.ts";
import { text as routeText } from "./route/text.ts";
import type { RouteModel } from "./route/view.ts";
import "./route/view.ts";
import { starterOf } from "./starter.ts";
import stepperStyles from "./stepper/stepper.css?text";
import { Stepping } from "./stepper/stepping.ts";
import { renderStepper } from "./stepper/view.ts";
import { storeOf } from "./storage.ts";
import { renderTabs } from "./tabs.ts";
import { text } from "./text.ts";
import { renderTidying } from "./tidying.ts";
import { Undo } from "./undo.ts";

export const styles = playerStyles + ownStyles + stepperStyles;

/** An embed starts afresh with another draft or, where it has none, with other code. */
export function render(screen: Screen): TemplateResult {
  const { draft, code } = screen.settings;
  const exercise = screen.isApp ? "" : draft ? `draft ${draft}` : `code ${code}`;
  return html`${keyed(exercise, html`<minops-check .screen=${screen}></minops-check>`)}`;
}

const isPhone = (): boolean =>
  /Mobi|Android/.test(navigator.userAgent) || matchMedia("(hover: none) and (pointer: coarse)").matches;

@element("minops-check")
export class CheckView extends View {
  @state() private routeOpen?: boolean;
  private drafts!: Drafts;
  @state() private isRunningInput = false;
  private checking!: Checking;
  private undo!: Undo;
  private outputs!: Outputs;
  private derived!: Derived;
  private editing: Editing = {};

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
    if (toolchain.isHeavy && this.checking.endedTab === written) return "ended";
    return toolchain.isHeavy && isPhone() ? "phone" : undefined;
  }

  protected override willUpdate(): void {
    const { go, isApp } = this.screen;
    const store = storeOf(this.screen);
    this.drafts ??= new Drafts(this, store);
    this.undo ??= new Undo(this.drafts, store);
    this.checking ??= new Checking(this, isApp);
    this.outputs ??= new Outputs(this, store);
    this.drafts.offer(starterOf(this.screen));
    const { text: pasted, language: written, name } = this.drafts;
    const output = this.outputs.get(name, written);
    const { derived } = this;
    if (derived?.text !== pasted || derived.written !== written || derived.output !== output)
      this.derived = new Derived(go, pasted, written, output);
    if (!this.check) this.checking.stop();
    this.stepping.endUnless(pasted);
  }

  protected override updated(): void {
    const { written, source, text: code } = this.derived;
    const language = written === "other" ? undefined : written;
    // Before the click, code that someone else gave does not even meet a compiler.
    const toWarmUp = code === this.drafts.starter.code ? "" : source;
    if (this.isConnected && !this.checking.check?.progress && !this.isRunningInput)
      void this.readiness.prepare(this.screen, language, toWarmUp, !!language && !this.detour(language));
    if (this.editing.code === code && this.editing["code-language"] === language) return;
    this.editing = { code, "code-language": language };
    this.screen.noteEditing(this.editing);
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
    return html`<div class="check stack">
      ${renderTabs(this.screen, drafts, written, () => this.undo.apply(drafts.original))}
      ${renderStepper(this.screen, this.stepping, html`<minops-editor .model=${editor}></minops-editor>`)}
      ${this.tidying()}
      ${written === "other" ? byHand : this.ways(written)}
    </div>`;
  }

  private tidying(): unknown {
    const { paste, written } = this.derived;
    const change = this.undo.latest;
    const before = change && written !== "other" ? readPaste(change.before, written) : undefined;
    const tidied = before?.compact === change?.after ? before : undefined;
    const earlier = change && { tidied, wasReset: change.after === this.drafts.original };
    return renderTidying(
      { paste, earlier, tidy: () => this.tidy(), undo: () => this.undo.undo() },
      this.screen.language,
    );
  }

  /** Leaves in the editor just what will be checked, and returns that. */
  private tidy(): string {
    const { text: pasted, language: written } = this.drafts;
    const paste = written === "other" ? undefined : readPaste(pasted, written);
    if (paste?.removals.length) this.undo.apply(paste.compact);
    return this.drafts.text;
  }

  /** Where the page does not run the code, they come from its text alone. */
  private suspicions(): Mark[] {
    const { paste, written, slip } = this.derived;
    const { go, language } = this.screen;
    if (!paste || written === "other" || !this.detour(written)) return [];
    if (slip?.line) return [{ ...(slipMark(slip, language) as Mark), isSuspicion: true }];
    return suspicionsIn(go, paste.code, language);
  }

  private marks(): Mark[] {
    const { check } = this;
    const { judged, text: shown } = this.derived;
    const fromJudge = judged?.text === shown && "report" in judged.reading ? judged.reading.report : undefined;
    const report = (check?.text === shown && check.report) || fromJudge;
    const found = report ? marksOf(report, this.screen.language) : [];
    return report?.verdict === "pass"
      ? found
      : [...found, ...this.suspicions().filter(({ line }) => !found.some((mark) => mark.line === line))];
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
      const suspects = !this.derived.judged && !this.derived.slip && this.suspicions().length > 0;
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
    const open = this.routeOpen ?? (needed || this.derived.judged !== undefined);
    const toggled = (event: Event): void => {
      const isOpen = (event.target as HTMLDetailsElement).open;
      if (isOpen !== open) this.routeOpen = isOpen;
    };
    return html`${this.inPage(written)}
      <details ?hidden=${this.screen.isCompact && !needed && !open} ?open=${open} @toggle=${toggled}>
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
        return { source: this.tidy(), standby: this.readiness.take() };
      },
      ended: () => {
        this.isRunningInput = false;
      },
      stepThrough: (run) => this.stepping.start(this.derived.paste?.code as Code, this.drafts.text, run),
    };
    const checks = renderInPage(this.screen, {
      check,
      editor: this.linkTo(written, check?.text ?? ""),
      download: this.readiness.download,
      endedTab: this.checking.endedTab === written && !this.detour(written),
      run: () => this.run(),
      goOn: (passed) => this.run(passed),
      stop: () => this.checking.stop(),
    });
    const ownInput = html`<minops-own-input .screen=${this.screen} .model=${own}></minops-own-input>`;
    return html`${checks}${this.screen.hides("inputs") ? nothing : ownInput}`;
  }

  private route(written: LanguageId, route: Route): TemplateResult {
    const { name, text: pasted } = this.drafts;
    const { source, judged, output, paste, slip } = this.derived;
    const isSaid = this.check?.text === pasted || (judged?.text === pasted && "report" in judged.reading);
    const { language } = this.screen;
    const warning = slip
      ? renderSlip(slip, this.linkTo(written, pasted), language)
      : alert(paste?.refusal && reportText[language].invalid["too-large"]);
    const model: RouteModel = {
      route,
      source,
      reading: judged?.reading,
      output: output?.output ?? "",
      editor: this.linkTo(written, judged?.text ?? pasted),
      warning: isSaid ? undefined : warning,
      pasted: (printed) => {
        // The output may be that of the code before a mend.
        const reading = paste && readOutput(this.screen.go, printed, paste.code);
        const isEarlier = output && reading?.kind === "other-code";
        this.outputs.set(name, { output: printed, text: isEarlier ? output.text : pasted, language: written });
        const report = reading && "report" in reading && reading.report;
        if (report && JSON.stringify(reading) !== JSON.stringify(judged?.reading))
          this.screen.fire("minops-check", resultOf(report, written));
      },
    };
    return html`<minops-route .screen=${this.screen} .model=${model}></minops-route>`;
  }

  private linkTo(written: LanguageId, checked: string): EditorLink {
    const { drafts, undo } = this;
    const isChanged = undo.latest?.before === checked && drafts.text !== drafts.original;
    const holds = drafts.text === checked ? "checked" : isChanged ? "changed" : "other";
    const editor = (): Editor | null => this.querySelector<Editor>("minops-editor");
    const link: EditorLink = {
      code: readPaste(checked, written).code,
      holds,
      showLine: (line) => editor()?.showLine(line),
      selectAll: () => editor()?.selectAll(),
      apply: (source) => undo.apply(source),
      applyAndCheck: (source) => {
        undo.apply(readPaste(source, written).compact);
        if (!this.detour(written) || this.check) this.run();
      },
      undo: () => undo.undo(),
      stepThrough: (run) => this.stepping.start(link.code, checked, run),
    };
    return link;
  }

  private run(passed?: Passed): void {
    const { name, language: written } = this.drafts;
    if (written === "other" || this.detour(written) === "browser" || this.detour(written) === "absent") return;
    const check = { name, text: this.tidy(), language: written };
    if (this.checking.isUnderWay(check)) return;
    this.stepping.end();
    this.querySelector<OwnInput>("minops-own-input")?.stop();
    if (this.routeOpen === false) this.routeOpen = undefined;
    void this.checking.start(this.screen, check, passed, this.readiness.take());
  }
}
