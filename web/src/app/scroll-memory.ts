import { TAB_STORE } from "../ui/store.ts";

/** Holds the position on each scrolled screen, by its address, with the latest last. */
const KEY = "minops.scroll.v1";
const MOST_SCREENS = 50;

/** Where the reader was on each screen. The browser restores that too early, before the view is drawn. */
export class ScrollMemory {
  private readonly positions = new Map(Object.entries(TAB_STORE.read(KEY)));
  /** As of the last scroll event, which comes too late to tell of what Back itself does. */
  private position = 0;
  /** Where to go once the page is tall enough, unless the reader acts first. */
  private wanted?: number;

  /** `screen` names the screen on show. */
  constructor(private readonly screen: () => string) {
    const giveUp = (): void => {
      this.wanted = undefined;
    };
    for (const act of ["wheel", "pointerdown", "keydown"]) addEventListener(act, giveUp, { passive: true });
    addEventListener("scroll", () => {
      this.position = scrollY;
    });
    addEventListener("pagehide", () => {
      this.leave();
      const scrolled = [...this.positions].filter(([, position]) => position);
      TAB_STORE.write(KEY, Object.fromEntries(scrolled.slice(-MOST_SCREENS)));
    });
    new ResizeObserver(() => this.scroll()).observe(document.body);
  }

  leave(position = this.position): void {
    this.positions.delete(this.screen());
    this.positions.set(this.screen(), this.wanted ?? position);
    this.wanted = undefined;
  }

  comeBack(): void {
    const position = this.positions.get(this.screen());
    this.wanted = typeof position === "number" ? position : undefined;
    requestAnimationFrame(() => this.scroll());
  }

  private scroll(): void {
    if (this.wanted === undefined || document.documentElement.scrollHeight - innerHeight + 1 < this.wanted) return;
    scrollTo(0, this.wanted);
    this.position = this.wanted;
    this.wanted = undefined;
  }
}
