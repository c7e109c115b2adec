/** A view that has not grown back after this many frames is no longer that tall. */
const MOST_FRAMES = 120;

/** Where the reader was on each screen. The browser restores that too early, before the view is drawn. */
export class ScrollMemory {
  private readonly positions = new Map<string, number>();
  /** As of the last scroll event, which comes too late to tell of what Back itself does. */
  private position = 0;
  private frame = 0;

  constructor() {
    addEventListener("scroll", () => {
      this.position = scrollY;
    });
  }

  leave(address: string, position = this.position): void {
    cancelAnimationFrame(this.frame);
    this.positions.set(address, position);
  }

  returnTo(address: string, framesLeft = MOST_FRAMES): void {
    const position = this.positions.get(address);
    if (position === undefined || framesLeft === 0) return;
    this.frame = requestAnimationFrame(() => {
      if (document.documentElement.scrollHeight - innerHeight + 1 >= position) scrollTo(0, position);
      else this.returnTo(address, framesLeft - 1);
    });
  }
}
