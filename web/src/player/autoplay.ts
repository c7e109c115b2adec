import type { ReactiveController } from "lit";
import type { View } from "#kit";
import { STAGE } from "./menu.ts";

/** Knows whether a player may run unasked: its stage is in view, and the reader does not prefer less motion. */
export class Autoplay implements ReactiveController {
  private isInView = false;
  private observer?: IntersectionObserver;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(private readonly host: View) {
    host.addController(this);
  }

  get isAllowed(): boolean {
    return this.isInView && !this.calm.matches;
  }

  hostConnected(): void {
    this.observer = new IntersectionObserver((entries) => {
      this.isInView = !!entries.at(-1)?.isIntersecting;
      this.host.requestUpdate();
    });
    this.observer.observe(this.host.closest(STAGE) as Element);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.isInView = false;
  }
}
