import { CANVAS_PADDING } from "../draw/figure.ts";
import { type Host, until, whileConnected } from "../ui/connection.ts";

/** Knows how wide a drawing may be. */
export class Room {
  width = 600;

  constructor(private readonly host: Host) {
    whileConnected(host, (signal, view) => {
      // A frame later, since a new drawing changes the size that is being observed.
      const resized = (): unknown => view.requestAnimationFrame(() => this.measure() && host.requestUpdate());
      until(signal, new view.ResizeObserver(resized)).observe(host);
    });
  }

  /** Returns true when the width has changed. */
  measure(): boolean {
    const width = (this.host.shadowRoot?.querySelector(".body")?.clientWidth ?? 0) - 2 * CANVAS_PADDING;
    if (width <= 0 || width === this.width) return false;
    this.width = width;
    return true;
  }
}
