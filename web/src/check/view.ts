import type { TemplateResult } from "lit";
import { CANVAS_PADDING, chip, element, html, keyed, nothing, type Screen, state, storePreferences, View } from "#kit";
import type { LanguageId, Passed, Paste } from "../checker/index.ts";
import { LANGUAGES, readPaste } from "../checker/index.ts";
import { STARTERS } from "../learn/solutions/starters.ts";
import type { Lack } from "../load/runtime.ts";
import playerStyles from "../player/player.css?text";
import { type Hint, renderHints, renderOffer } from "./beginning.ts";
import { type Gap, gapsIn, isUnwritten } from "./skeleton.ts";
import "./by-hand/view.ts";
import ownStyles from "./check.css?text";
import { type Check, Checking, lacksVerdict } from "./checking.ts";
import { Drafts } from "./drafts.ts";
import type { Editor, EditorModel } from "./editor.ts";
import "./editor.ts";
import { type Risk, renderInPage } from "./in-page.ts";
import { renderLink } from "./link.ts";
import { marksOf } from "./marks.ts";
import type { OwnInput, OwnInputModel } from "./own-input.ts";
import "./own-input.ts";
import { Readiness } from "./readiness.ts";
import type { EditorLink } from "./report/report.ts";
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

/** From a window of about 1,000 px, the report stands beside the code. These mirror .beside in check.css. */
const LEAST_FOR_COLUMNS = 830;
const columnWidth = (drawingWidth: number): number => (drawingWidth - 20) / 2 - CANVAS_PADDING;

const isPhone = (): boolean =>
  /Mobi|Android/.test(navigator.userAgent) || matchMedia("(hover: none) and (pointer: coarse)").matches;

@element("minops-check")
export class CheckView extends View {
  private drafts!: Drafts;
  @state() private isRunningInput = false;
  /** With the name of the text that it is for. */
  @state() private hint?: Hint & { name: string };
  private checking!: Checking;
  private undo!: Undo;

  private readonly readiness = new Readiness(this);
  private readonly stepping = new Stepping(this);

  /** Of the code on show. */
  private get check(): Check | undefined {
    const { check } = this.checking;
    return check?.name === this.drafts.name && check.language === this.drafts.language ? check : undefined;
  }

  /** Undefined in a language that the page does not know. */
  private get paste(): Paste | undefined {
    const { text: pasted, language: written } = this.drafts;
    return written === "other" ? undefined : readPaste(pasted, written);
  }

  /** The language of the code on show, if this browser can run it. */
  private get supported(): LanguageId | undefined {
    const { language: written } = this.drafts;
    return written === "other" || LANGUAGES[written].toolchain.isSupported?.() === false ? undefined : written;
  }

  /** Why the page cannot run the code on show, if it cannot. */
  private get whyNot(): "other" | "browser" | Lack | undefined {
    const { missing } = this.readiness;
    if (!this.supported) return this.drafts.language === "other" ? "other" : "browser";
    return missing?.language === this.supported ? missing.lack : undefined;
  }

  private get runnable(): LanguageId | undefined {
    return this.whyNot ? undefined : this.supported;
  }

  /** Why the runtime for the code on show may need more memory than this device has. */
  private get risk(): Risk | undefined {
    const { supported } = this;
    if (!supported || !LANGUAGES[supported].toolchain.isHeavy) return undefined;
    return this.checking.endedTab === supported ? "ended" : isPhone() ? "phone" : undefined;
  }

  /** Those of the skeleton, wherever its code is. */
  private get gaps(): Gap[] {
    const { text: code, language: written, open } = this.drafts;
    const gaps = written === "other" || this.paste?.refusal ? [] : gapsIn(code, LANGUAGES[written]);
    return open === "skeleton" || gaps.some(({ filled }) => filled) ? gaps : [];
  }

  private get openSkeleton(): (() => void) | undefined {
    const { drafts, screen } = this;
    return screen.hides("fix") || drafts.open === "skeleton"
      ? undefined
      : () => this.begin(() => drafts.select("skeleton"));
  }

  /** The button that was pressed goes away, and the editor may be out of sight. */
  private async begin(open: () => void): Promise<void> {
    open();
    await this.updateComplete;
    this.querySelector<HTMLElement>("[aria-pressed=true], .cm-content")?.focus();
  }

  protected override willUpdate(): void {
    const store = storeOf(this.screen);
    this.drafts ??= new Drafts(this, store, (id) => {
      if (this.screen.isApp) storePreferences({ codeLanguage: id === "other" ? id : LANGUAGES[id].name });
    });
    this.undo ??= new Undo(this.drafts, store);
    this.checking ??= new Checking(this, this.screen.isApp);
    this.drafts.offer(starterOf(this.screen));
    if (this.hint?.name !== this.drafts.name) this.hint = undefined;
    if (!this.check) this.checking.stop();
    this.stepping.endUnless(this.drafts.text);
  }

  protected override updated(): void {
    const { text: code, language: written, starter } = this.drafts;
    const language = written === "other" ? undefined : written;
    // Before the click, code that someone else gave does not even meet a compiler.
    const toWarmUp = (code !== starter.code && this.paste?.code.source) || "";
    if (this.isConnected && !this.checking.check?.progress && !this.isRunningInput)
      void this.readiness.prepare(this.screen, this.supported, toWarmUp, !this.risk);
    const { editing } = this.screen;
    if (editing.code !== code || editing["code-language"] !== language)
      this.screen.noteEditing({ code, "code-language": language, isStarter: code === starter.code });
  }

  protected override render(): TemplateResult {
    const { drafts, check, runnable, screen } = this;
    const { language: written } = drafts;
    const t = text[screen.language];
    const report = check?.text === drafts.text ? check.report : undefined;
    const editor: EditorModel = {
      name: drafts.name,
      text: drafts.text,
      language: written,
      marks: report && !this.stepping.open ? marksOf(report, screen.language) : [],
      current: this.stepping.step?.line ?? (this.hint && this.gaps[this.hint.index]?.line),
      resumed: this.stepping.resumedLine,
      label: t.editor,
      hint: t.hint,
      changed: (changed) => drafts.edit(changed),
      run: () => this.run(),
    };
    const why = this.whyNot;
    const name = this.paste?.code.language.name ?? "";
    const retry = why === "no-index" ? chip(t.retry, () => this.readiness.retry()) : nothing;
    const source = this.paste?.code.source ?? drafts.text;
    const needsTable = !runnable || (check ? lacksVerdict(check) : this.risk === "ended");
    const isStepping = !!this.stepping.open;
    const isBeside = screen.drawingWidth >= LEAST_FOR_COLUMNS;
    const narrow = isBeside && !isStepping ? { ...screen, drawingWidth: columnWidth(screen.drawingWidth) } : screen;
    return html`<div class="check stack ${isBeside ? "beside" : ""} ${isStepping ? "stepping" : ""}">
      <div class="stack tabs">${renderTabs(screen, drafts, written, () => this.undo.apply(drafts.original))}</div>
      <div class="stack writing">
        ${renderStepper(screen, this.stepping, html`<minops-editor .model=${editor}></minops-editor>`)}
        ${isStepping ? nothing : this.help()}
        ${this.tidying()}
      </div>
      <div class="stack">
        ${why ? html`<p class="callout">${t.cannotRun[why](name, screen.runtimesUrl)} ${retry}</p>` : nothing}
        ${runnable ? this.inPage(narrow, runnable) : nothing}
        <minops-by-hand .screen=${narrow} .source=${source} .isNeeded=${needsTable}></minops-by-hand>
        ${runnable && !screen.hides("inputs") ? this.ownInput(runnable) : nothing}
        ${screen.isApp || screen.hides("share") ? nothing : renderLink(screen, drafts.text)}
      </div>
    </div>`;
  }

  private help(): unknown {
    const { drafts, gaps, screen } = this;
    const { language: written } = drafts;
    if (drafts.open === "own" && !drafts.text.trim() && written !== "other")
      return renderOffer(screen.language, () => this.begin(() => drafts.edit(STARTERS[written])), this.openSkeleton);
    const show = (hint: Hint): void => {
      this.hint = { ...hint, name: drafts.name };
      if (hint.isRevealed) drafts.edit(gaps[hint.index].filled ?? drafts.text);
    };
    return gaps.length > 0 && !screen.hides("fix") ? renderHints(screen.language, gaps, this.hint, show) : nothing;
  }

  private tidying(): unknown {
    const { language: written, original } = this.drafts;
    const change = this.undo.latest;
    const before = change && written !== "other" ? readPaste(change.before, written) : undefined;
    const tidied = before?.compact === change?.after ? before : undefined;
    const earlier = change && { tidied, wasReset: change.after === original };
    return renderTidying(
      { paste: this.paste, earlier, tidy: () => this.tidy(), undo: () => this.undo.undo() },
      this.screen.language,
    );
  }

  /** Leaves in the editor just what will be checked, and returns that. */
  private tidy(): string {
    const { paste } = this;
    if (paste?.removals.length) this.undo.apply(paste.compact);
    return this.drafts.text;
  }

  private ownInput(written: LanguageId): TemplateResult {
    const { drafts } = this;
    const own: OwnInputModel = {
      source: drafts.text,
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
      stepThrough: (run) => this.stepping.start(readPaste(drafts.text, written).code, drafts.text, run),
    };
    return html`<minops-own-input .screen=${this.screen} .model=${own}></minops-own-input>`;
  }

  private inPage(screen: Screen, written: LanguageId): TemplateResult {
    const { check } = this;
    return renderInPage(screen, {
      check,
      editor: this.linkTo(written, check?.text ?? ""),
      download: this.readiness.download,
      endedTab: this.checking.endedTab === written,
      risk: this.risk,
      run: () => this.run(),
      goOn: (passed) => this.run(passed),
      stop: () => this.checking.stop(),
      openSkeleton: this.openSkeleton,
    });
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
        this.run();
      },
      undo: () => undo.undo(),
      stepThrough: (run, step) => this.stepping.start(link.code, checked, run, step),
    };
    return link;
  }

  private run(passed?: Passed): void {
    const { runnable: language } = this;
    if (!language) return;
    const check: Check = { name: this.drafts.name, text: this.tidy(), language };
    const { code, refusal } = readPaste(check.text, language);
    check.unfinished = !refusal && isUnwritten(code) ? "unwritten" : this.gaps.find(({ filled }) => filled);
    if (this.checking.isUnderWay(check)) return;
    this.stepping.end();
    this.hint = undefined;
    this.querySelector<OwnInput>("minops-own-input")?.stop();
    void this.checking.start(this.screen, check, passed, this.readiness.take());
  }
}
