import { LitElement, type ReactiveController } from "lit";
import { property, state } from "lit/decorators.js";
import type { KeyListener, Screen } from "./screen.ts";

/** A child of `<min-ops>`. It has no box and no shadow root, so the widget's styles and parts reach into it. */
export class Piece extends LitElement {
  /** Reactive, so that a task which takes it as an argument ends when the piece is removed. */
  @state() protected connected = false;

  protected override createRenderRoot(): HTMLElement {
    this.style.display = "contents";
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connected = true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connected = false;
  }
}

export class View extends Piece {
  @property({ attribute: false }) screen!: Screen;
}

/** Unlike Lit's own decorator, this survives a part that is loaded again after a failure. */
export function element(tag: `minops-${string}`): (definition: CustomElementConstructor) => void {
  return (definition) => customElements.get(tag) ?? customElements.define(tag, definition);
}

/** Hears the widget's keys for as long as the view is on show. */
export class Shortcuts implements ReactiveController {
  constructor(
    private readonly view: View,
    private readonly listener: KeyListener,
  ) {
    view.addController(this);
  }

  hostConnected(): void {
    this.view.screen.keyListeners.add(this.listener);
  }

  hostDisconnected(): void {
    this.view.screen.keyListeners.delete(this.listener);
  }
}
