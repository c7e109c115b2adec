import { until, type View, whileConnected } from "#kit";
import { STAGE } from "./menu.ts";

/** Knows whether a player may run unasked: its stage is in view, and the reader does not prefer less motion. */
export class Autoplay {
  private isInView = false;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(host: View) {
    const crossed = (entries: IntersectionObserverEntry[]): void => {
      this.isInView = !!entries.at(-1)?.isIntersecting;
      host.requestUpdate();
    };
    whileConnected(host, (signal, view) => {
      until(signal, new view.IntersectionObserver(crossed)).observe(host.closest(STAGE) as Element);
      signal.addEventListener("abort", () => {
        this.isInView = false;
      });
    });
  }

  get isAllowed(): boolean {
    return this.isInView && !this.calm.matches;
  }
}
