import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { CANVAS_PADDING, type Draw } from "../draw/figure.ts";
import type { Theme } from "../draw/palette.ts";
import type { Go, Solved } from "../engine/methods.ts";
import { goOf, toSolution } from "../engine/results.ts";
import { bilingual, type Language, languageOf } from "../language/language.ts";
import { pageUrl } from "../parts/bundled.ts";
import { engine, parts, type Resource, resourceEvents } from "../parts/resource.ts";
import { exampleChips } from "../solve/examples.ts";
import solveStyles from "../solve/solve.css?text";
import { SolveView } from "../solve/view.ts";
import { Answer } from "./answer.ts";
import { alert } from "./controls.ts";
import baseStyles from "./element.css?text";
import { Footer } from "./footer.ts";
import { Form } from "./form.ts";
import type { Host, View } from "./host.ts";
import {
  addressWith,
  FIELDS,
  type Inputs,
  inputsOf,
  type Patch,
  SETTING_NAMES,
  type Settings,
  VIEWS,
  type ViewName,
} from "./settings.ts";
import { adopt, themeStyles } from "./styles.ts";
import { hostLanguage, hostTheme, watchSurroundings } from "./surroundings.ts";

const text = bilingual(
  { loading: "Loading the solver…", retry: "Try again" },
  { loading: "계산 엔진을 불러오는 중이에요…", retry: "다시 시도" },
);

/** What the project's own page adds to the element. It is not public API. */
export interface Shell {
  embedded: boolean;
  navigate(patch: Patch): void;
  rendered(): void;
}

type PartName = keyof typeof parts;

export class MinOpsElement extends LitElement implements Host {
  static override properties: PropertyDeclarations = Object.fromEntries(SETTING_NAMES.map((name) => [name, {}]));

  shell?: Shell;
  language: Language = "en";
  scheme: Theme = "light";
  drawingWidth = 600;

  private readonly form = new Form(this);
  private readonly answer = new Answer();
  private readonly solveView = new SolveView(this, this.answer);
  private readonly footer = new Footer(this);
  private readonly views = new Map<PartName, View>();
  /** The parts in the latest render. */
  private shown = new Set<View>();
  private connection?: AbortController;
  private connectedGo?: Go;
  private near = false;
  private unannounced = false;

  get go(): Go {
    return this.connectedGo as Go;
  }

  get solved(): Solved | undefined {
    return this.answer.solved;
  }

  get isApp(): boolean {
    return this.shell?.embedded === false;
  }

  get viewName(): ViewName {
    return VIEWS.find((name) => name === this.given.view) ?? "solve";
  }

  get settings(): Settings & Inputs {
    const { given } = this;
    const example = this.activeView?.example?.(given) ?? inputsOf([10, 40, 5]);
    return { ...given, x: given.x ?? example.x, y: given.y ?? example.y, n: given.n ?? example.n };
  }

  /** Frameworks set properties of any type, where attributes would be text. */
  private get given(): Settings {
    const values = this as unknown as Record<string, unknown>;
    return Object.fromEntries(SETTING_NAMES.map((name) => [name, values[name]?.toString() ?? null])) as Settings;
  }

  private get activeView(): View | undefined {
    return this.viewName === "solve" ? this.solveView : this.views.get(this.viewName);
  }

  change(patch: Patch): void {
    // A path number or a step belongs to one input.
    const reset = FIELDS.some((field) => field in patch) ? { path: null, step: null } : {};
    Object.assign(this, reset, patch);
    this.requestUpdate();
  }

  edit(inputs: Partial<Inputs>): void {
    const { x, y, n } = this.settings;
    this.change({ x, y, n, ...inputs });
  }

  link(patch: Patch, label: string): unknown {
    const { shell, language: lang, scheme: theme } = this;
    if (!this.isApp) {
      return pageUrl
        ? html`<a href=${addressWith(pageUrl, { lang, theme, ...patch })} target="_blank" rel="noopener">${label}</a>`
        : nothing;
    }
    const follow = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      shell?.navigate(patch);
    };
    return html`<a href=${addressWith(location.href, { ...this.settings, ...patch })} @click=${follow}>${label}</a>`;
  }

  show(name: PartName): unknown {
    const view = this.open(name);
    if (!view) return this.waitingFor(parts[name]);
    this.shown.add(view);
    return view.render();
  }

  pictureOf(name: PartName | "solve"): Draw | undefined {
    return (name === "solve" ? this.solveView : this.views.get(name))?.picture?.();
  }

  onKey(event: KeyboardEvent): void {
    this.activeView?.onKey?.(event);
  }

  private open(name: PartName): View | undefined {
    const part = parts[name].want();
    if (part && this.connectedGo && !this.views.has(name)) {
      adopt(this.renderRoot as ShadowRoot, part.styles);
      this.views.set(name, part.createView(this));
    }
    return this.views.get(name);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: "open" });
    adopt(root, baseStyles + themeStyles + solveStyles);
    // Outside the shadow root a host cannot see that a key was typed into a field, and would run its shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      root.addEventListener(type, (event) => {
        const typed = (event.target as Element).matches("input, textarea, select, [contenteditable]");
        if (typed || event.defaultPrevented) event.stopPropagation();
      });
    }
    return root;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    const refresh = (): void => this.requestUpdate();
    resourceEvents.addEventListener("change", refresh, { signal });
    watchSurroundings(this, refresh, signal);
    const approach = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        approach.disconnect();
        this.near = true;
        refresh();
      },
      { rootMargin: "600px" },
    );
    const resize = new ResizeObserver(() => requestAnimationFrame(() => this.measure() && refresh()));
    for (const observer of [approach, resize]) {
      observer.observe(this);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    for (const view of this.shown) view.stop?.();
  }

  /** Returns true when the room for drawings has changed. */
  private measure(): boolean {
    const room = (this.renderRoot.querySelector(".body")?.clientWidth ?? 0) - 2 * CANVAS_PADDING;
    if (room <= 0 || room === this.drawingWidth) return false;
    this.drawingWidth = room;
    return true;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    const { lang, theme } = this.given;
    this.language = languageOf(lang) ?? hostLanguage(this);
    this.scheme = theme === "light" || theme === "dark" ? theme : hostTheme(this);
    if (!this.near && !this.shell) return;
    const loaded = engine.want();
    if (loaded && !this.connectedGo) {
      this.connectedGo = goOf(loaded);
      this.form.connect(this.go);
      this.measure();
    }
    if (this.viewName !== "solve") this.open(this.viewName);
    if (!loaded) return;
    const { settings } = this;
    if (this.answer.update(this.go, this.form.read(this.go, settings), settings.path)) this.unannounced = true;
  }

  protected override render(): TemplateResult {
    const before = this.shown;
    this.shown = new Set();
    const name = this.viewName;
    const body = !this.connectedGo
      ? this.waitingFor(engine)
      : name === "solve"
        ? this.solveView.render()
        : this.show(name);
    const footer = this.isApp ? this.footer.render(this.connectedGo !== undefined) : nothing;
    for (const view of before) if (!this.shown.has(view)) view.stop?.();
    return html`<div class="widget ${this.scheme} view-${name}" part="widget" lang=${this.language} @keydown=${this.onKey}>
      ${name === "check" ? nothing : this.form.render(this.settings, this.language)}
      ${name === "solve" && this.isApp ? exampleChips(this) : nothing}
      <div class="body" tabindex="-1">${body}</div>
      ${footer}
    </div>`;
  }

  protected override updated(): void {
    for (const view of this.shown) view.updated?.();
    this.shell?.rendered();
    if (this.unannounced && this.solved && (this.viewName === "solve" || this.viewName === "learn")) {
      this.unannounced = false;
      this.dispatchEvent(
        new CustomEvent("minops-solve", { detail: toSolution(this.solved), bubbles: true, composed: true }),
      );
    }
  }

  private waitingFor(resource: Resource<unknown>): TemplateResult {
    const t = text[this.language];
    if (!resource.failure) return html`<p class="waiting" role="status">${t.loading}</p>`;
    return html`<div class="waiting failed">
      ${alert(resource.failure.describe(this.language))}
      <button @click=${() => resource.load()}>${t.retry}</button>
      <slot></slot>
    </div>`;
  }
}
