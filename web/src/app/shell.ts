import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { MinOpsElement } from "../element/element.ts";
import { hides } from "../state/hidden.ts";
import { addressWith, type Patch, viewOf } from "../state/settings.ts";
import { type Change, next, settingsOf } from "../state/state.ts";
import { storedPreferences } from "../ui/preferences.ts";
import type { PartName, Screen } from "../ui/screen.ts";
import { storedPractice, storePractice } from "./attempts.ts";
import { dressPage, type Page, renderChrome, renderFrameChrome } from "./chrome.ts";
import { exampleChips } from "./examples.ts";
import { AddressBar, addressed, showsExample, withheldCode } from "./history.ts";
import { install } from "./install.ts";
import { onward } from "./onward.ts";
import { ScrollMemory } from "./scroll-memory.ts";

/** The widget of index.html inside someone's iframe. It reads the address, and never writes it. */
export class FramedElement extends MinOpsElement {
  protected override readonly isFramed: boolean = true;

  constructor() {
    super();
    this.loader.near = true;
    this.change(addressed());
    // Another fragment loads no new page.
    addEventListener("hashchange", () => this.change({ code: addressed().code }));
    // With the focus outside the element, as it is after loading, the view's keys still work.
    addEventListener("keydown", (event) => {
      if (event.target !== this && (event.key !== " " || event.target === document.body)) this.onKey(event);
    });
  }

  /** The element follows the page's language and colours, so these are set first. */
  protected override willUpdate(): void {
    dressPage(settingsOf(this.state), !this.isApp);
    super.willUpdate();
  }

  protected override updated(): void {
    super.updated();
    this.renderPage();
  }

  protected renderPage(): void {
    renderFrameChrome(this.frame, this.edited);
  }
}

/** The widget of index.html as a page of its own, with tabs, history, examples and Share. */
export class AppElement extends FramedElement {
  protected override readonly isApp = true;
  protected override readonly isFramed = false;
  @state() private sharing = false;
  @state() private goingOffline = false;
  private readonly addressBar = new AddressBar();
  private readonly scrolls = new ScrollMemory(() => this.screenName);
  private visiting = false;

  constructor() {
    super();
    super.apply({ practice: storedPractice() });
    if (showsExample()) this.apply({ isExample: true });
    const [linked, stored] = [settingsOf(this.state), storedPreferences()];
    this.change({ lang: linked.lang ?? stored.lang, theme: linked.theme ?? stored.theme });
    // A link that is opened afresh starts at the top.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (arrival?.type !== "navigate") this.scrolls.comeBack();
    addEventListener("popstate", () => {
      // The language and the theme are the reader's, not the screen's.
      const { lang, theme } = this.frame.settings;
      this.addressBar.forget();
      this.scrolls.leave();
      this.change({ ...addressed(), lang, theme });
      if (showsExample()) this.apply({ isExample: true });
      this.scrolls.comeBack();
    });
  }

  /** The same in any language and theme, and with any code. */
  private get screenName(): string {
    return addressWith(location.href, { ...settingsOf(this.state), lang: null, theme: null, code: null });
  }

  /** A link's code, once the editor holds other code. No address shows it, lest a reader pass it on for their own. */
  private get outdatedCode(): string | null {
    return (this.editing.isStarter ?? !withheldCode()) ? null : this.frame.settings.code;
  }

  protected override apply(change: Change): void {
    super.apply(change);
    if ("practice" in change) storePractice(change.practice);
  }

  protected override visit(patch: Patch): void {
    this.visiting = true;
    this.scrolls.leave(scrollY);
    this.change(patch);
    if (!patch.view) return;
    scrollTo(0, 0);
    // A link inside the widget goes away with its view, and would take the focus with it.
    if (this.shadowRoot?.activeElement)
      this.renderRoot.querySelector<HTMLElement>(".body")?.focus({ preventScroll: true });
  }

  protected override link(patch: Patch, label: string): unknown {
    const follow = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      this.visit(patch);
    };
    // With no code from a link, the reader's own is in every tab already.
    const edited = this.outdatedCode ? { code: null, ...this.edited } : {};
    const address = addressWith(location.href, { ...settingsOf(next(this.state, { chosen: patch })), ...edited });
    return html`<a href=${address} @click=${follow}>${label}</a>`;
  }

  protected override wantedParts(): PartName[] {
    const panels = [this.sharing && "share", this.goingOffline && "offline"].filter(Boolean) as PartName[];
    return [...super.wantedParts(), ...panels];
  }

  protected override around(screen: Screen | undefined): [unknown, unknown] {
    const toggle = (): void => {
      this.sharing = !this.sharing;
    };
    const page = this.page();
    const { settings } = page;
    const hasExamples = viewOf(settings) === "solve" && !hides(settings, "inputs") && !hides(settings, "samples");
    const below = [onward(page, screen, this.sharing, toggle), this.offlineDialog(screen)];
    return [hasExamples ? exampleChips(page) : "", below];
  }

  private offlineDialog(screen: Screen | undefined): unknown {
    const closed = (): void => {
      this.goingOffline = false;
    };
    // Only its backdrop is the dialog itself.
    const clicked = ({ target }: Event): unknown => target instanceof HTMLDialogElement && target.close();
    const content = this.goingOffline ? (screen?.part("offline") ?? this.loader.waiting(this.frame.language)) : nothing;
    return html`<dialog aria-labelledby="offline-title" @close=${closed} @click=${clicked}>
      <div class="stack">${content}</div>
    </dialog>`;
  }

  protected override renderPage(): void {
    renderChrome(this.page());
    this.addressBar.show(this.frame.settings, this.outdatedCode, this.state.isExample, this.visiting);
    this.visiting = false;
    if (this.loader.go) install(() => this.requestUpdate());
  }

  private page(): Page {
    return {
      ...this.frame,
      change: (patch) => this.change(patch),
      visit: (patch) => this.visit(patch),
      link: (patch, label) => this.link(patch, label),
      goOffline: () => {
        this.goingOffline = true;
        this.renderRoot.querySelector("dialog")?.showModal();
      },
    };
  }
}
