import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { pageUrl, runtimesUrl } from "#parts";
import type { Theme } from "../draw/palette.ts";
import type { Go, Solved } from "../engine/methods.ts";
import { toSolution } from "../engine/results.ts";
import { type Language, languageOf } from "../language/language.ts";
import { folderAt } from "../load/script.ts";
import { type Answer, answerTo } from "../state/answer.ts";
import { hides } from "../state/hidden.ts";
import { addressWith, fitsLink, isCompact, type Patch, type Settings, viewOf } from "../state/settings.ts";
import { settingsOf } from "../state/state.ts";
import { until, whileConnected } from "../ui/connection.ts";
import { isBrowserShortcut } from "../ui/controls.ts";
import type { KeyListener, PartName, PictureFormat, Screen } from "../ui/screen.ts";
import { ElementWithState } from "./attributes.ts";
import { codeBlockIn } from "./code-block.ts";
import { renderComplaints, renderRefusals } from "./complaints.ts";
import { renderForm } from "./form.ts";
import { keepTypingInside } from "./keys.ts";
import { Loader } from "./loader.ts";
import { keepLinesApart } from "./paste.ts";
import { Room } from "./room.ts";
import { adoptStyles } from "./styles.ts";
import { hostLanguage, hostTheme, watchSurroundings } from "./surroundings.ts";
import { exhibitOf, fileOf, partsFor, pictureOf, renderView } from "./views.ts";

/** What a widget shows before its engine runs. */
export interface Frame {
  settings: Settings;
  language: Language;
  scheme: Theme;
}

const ownSource = IS_OFFLINE_FILE ? `<!doctype html>${document.documentElement.outerHTML}` : "";

/** `<min-ops>`: turns its state into a screen, and hands that to the views. The app extends it. */
export class MinOpsElement extends ElementWithState {
  /** The address of the runtimes' folder. */
  @property() runtimes?: string | URL | null;
  protected frame!: Frame;
  protected readonly loader = new Loader(this);
  protected readonly isApp: boolean = false;
  protected readonly isFramed: boolean = false;
  private screen?: Screen;
  private answer: Answer = { refusals: {} };
  private announced?: Solved;
  protected editing: Screen["editing"] = {};
  private readonly room = new Room(this);
  private readonly keyListeners = new Set<KeyListener>();

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    keepTypingInside(root);
    keepLinesApart(root);
    whileConnected(this, (signal, view) => {
      watchSurroundings(this, view, () => this.requestUpdate(), signal);
      // The parser or a framework may add the children later.
      const readBlock = (): void => this.apply({ block: codeBlockIn(this) });
      const changes = { subtree: true, childList: true, characterData: true };
      until(signal, new view.MutationObserver(readBlock)).observe(this, changes);
      readBlock();
    });
  }

  /** What is on show, as a file: "svg", "png", or "gif" for the run. */
  async picture(format: PictureFormat): Promise<Blob> {
    const go = await this.loader.start();
    this.readState();
    return fileOf(this.screenFor(go), format);
  }

  protected change(chosen: Patch): void {
    this.apply({ chosen });
  }

  protected visit(patch: Patch): void {
    this.change(patch);
  }

  protected noteEditing(editing: Screen["editing"]): void {
    this.editing = editing;
    this.requestUpdate();
  }

  /** What a link carries in place of the starter. Of code that is too long it carries nothing. */
  protected get edited(): Patch {
    const { code, "code-language": language } = this.editing;
    if (code === undefined) return {};
    return code && fitsLink(code) ? { code, "code-language": language } : { code: null, "code-language": null };
  }

  private address(patch: Patch): string {
    const { language: lang, scheme: theme } = this.frame;
    // A bundle has no page of its own, but a site's runtimes stand beside one.
    const page = pageUrl || folderAt(this.runtimes).replace(/\/$/, "/../index.html");
    return page && addressWith(page, { lang, theme, ...this.edited, ...patch });
  }

  protected link(patch: Patch, label: string): unknown {
    const address = this.address(patch);
    return address ? html`<a href=${address} target="_blank" rel="noopener">${label}</a>` : nothing;
  }

  protected onKey(event: KeyboardEvent): void {
    if (!isBrowserShortcut(event)) for (const listener of this.keyListeners) listener(event);
  }

  protected wantedParts(): PartName[] {
    return partsFor(this.frame.settings, this.answer.solved);
  }

  /** What stands between the inputs and the view, and what stands below it. */
  protected around(_screen: Screen | undefined): [above: unknown, below: unknown] {
    return [nothing, nothing];
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  private readState(): void {
    const settings = settingsOf(this.state);
    const { lang, theme } = settings;
    const scheme = theme === "light" || theme === "dark" ? theme : hostTheme(this);
    if (settings.code !== this.frame?.settings.code) this.editing = {};
    this.frame = { settings, language: languageOf(lang) ?? hostLanguage(this), scheme };
    const { go } = this.loader;
    if (go) this.answer = answerTo(go, settings, this.answer);
  }

  protected override willUpdate(): void {
    this.readState();
    const { go } = this.loader;
    this.loader.want(this.wantedParts());
    adoptStyles(this.renderRoot as ShadowRoot, this.loader.styles);
    if (go && !this.screen) this.room.measure();
    this.screen = go && this.screenFor(go);
  }

  private screenFor(go: Go): Screen {
    const screen: Screen = {
      ...this.frame,
      ...this.answer,
      go,
      view: viewOf(this.frame.settings),
      practice: this.state.practice,
      drawingWidth: this.room.width,
      isApp: this.isApp,
      isFramed: this.isFramed,
      isCompact: isCompact(this.frame.settings),
      runtimesUrl: this.runtimes ? folderAt(this.runtimes) : runtimesUrl,
      ownSource,
      keyListeners: this.keyListeners,
      editing: this.editing,
      hides: (part) => hides(screen.settings, part),
      change: (patch) => this.change(patch),
      visit: (patch) => this.visit(patch),
      practise: (practice) => this.apply({ practice }),
      noteEditing: (editing) => this.noteEditing(editing),
      fire: (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
      address: (patch) => this.address(patch),
      link: (patch, label) => this.link(patch, label),
      part: (name) => this.loader.part(name, screen),
      picture: () => pictureOf(screen),
      exhibit: (signal) => exhibitOf(screen, signal),
    };
    return screen;
  }

  protected override render(): TemplateResult {
    const { screen } = this;
    const { settings, language, scheme } = this.frame;
    const view = viewOf(settings);
    const [above, below] = this.around(screen);
    const form = { inputs: settings, language, screen, edit: (patch: Patch) => this.change(patch) };
    const fit = `${this.isFramed ? "framed" : ""} ${isCompact(settings) ? "compact" : ""}`;
    return html`<div class="widget ${scheme} view-${view} ${fit}" part="widget" lang=${language} @keydown=${this.onKey}>
      ${renderComplaints(settings, language)}
      ${view === "check" ? nothing : hides(settings, "inputs") ? renderRefusals(screen) : renderForm(form)}
      ${above}
      <div class="body" tabindex="-1">${screen ? renderView(screen) : this.loader.waiting(language)}</div>
      ${below}
    </div>`;
  }

  protected override updated(): void {
    const { solved, view } = this.screen ?? {};
    if (solved && solved !== this.announced && (view === "solve" || view === "learn")) void this.announce(solved);
  }

  /** Waits for the view, so that a listener finds the result on show. */
  private async announce(solved: Solved): Promise<void> {
    this.announced = solved;
    await this.renderRoot.querySelector<LitElement>(".body > *")?.updateComplete;
    this.screen?.fire("minops-solve", toSolution(solved));
  }
}
