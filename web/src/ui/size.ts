import type { ReactiveController, ReactiveControllerHost } from "lit";

/** The content box of one element that the host renders. Its size must not depend on what it holds. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  private observer?: ResizeObserver;
  private observed?: Element | null;

  constructor(
    private readonly host: HTMLElement & ReactiveControllerHost,
    private readonly selector: string,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const view = this.host.ownerDocument.defaultView;
    const element = this.host.querySelector(this.selector);
    if (!view || !this.host.isConnected || element === this.observed) return;
    this.hostDisconnected();
    this.observed = element;
    if (!element) return;
    const measure = (): void => {
      const { paddingLeft, paddingTop } = view.getComputedStyle(element);
      const width = element.clientWidth - 2 * Number.parseFloat(paddingLeft);
      const height = element.clientHeight - 2 * Number.parseFloat(paddingTop);
      if (width <= 0 || (width === this.width && height === this.height)) return;
      [this.width, this.height] = [width, height];
      this.host.requestUpdate();
    };
    measure();
    this.observer = new view.ResizeObserver(measure);
    this.observer.observe(element);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.observed = undefined;
  }
}
