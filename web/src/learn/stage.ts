import type { TemplateResult } from "lit";
import {
  type Digits,
  element,
  type Frame,
  figure,
  grouped,
  html,
  iconButton,
  live,
  nothing,
  property,
  type Recording,
  Shortcuts,
  type Traits,
  typedText,
  View,
} from "#kit";
import { listingOf } from "./listing.ts";
import { sentenceFor } from "./sentences.ts";
import { summary } from "./summary.ts";
import { type Text, text } from "./text.ts";
import { SPEEDS, Ticker } from "./ticker.ts";
import { drawTree } from "./tree.ts";

interface Moment {
  traits: Traits;
  n: Digits;
  recording: Recording;
  frame: Frame;
  /** Where the controls stand, which the frame follows. */
  position: number;
}

/** One step of a search, with the controls that move through them. It is what goes full screen. */
@element("minops-stage")
export class Stage extends View {
  @property({ attribute: false }) moment!: Moment;
  private readonly ticker = new Ticker(this, (steps) => this.advance(steps));

  constructor() {
    super();
    new Shortcuts(this, (event) => this.onKey(event));
  }

  private get text(): Text {
    return text[this.screen.language];
  }

  private get element(): HTMLElement | null {
    return this.querySelector(".stage");
  }

  protected override render(): TemplateResult {
    const { traits, n, recording, frame } = this.moment;
    const t = this.text;
    const { tree } = recording;
    const pushed = tree.filter((node) => node.pushedAt <= frame.step).map((node) => grouped(node.value));
    const graph = tree.length
      ? figure(drawTree(tree, frame, n, traits.backward), `${t.graph}: ${pushed.join(", ")}`)
      : summary(recording, frame, t);
    const lines = listingOf(traits).map(
      ([code, ...events]) => html`<li aria-current=${events.includes(frame.event) ? "step" : nothing}>${code}</li>`,
    );
    return html`<section class="stage" tabindex="-1" aria-label=${t.stage} data-step=${frame.step}>
      <div class="graph" tabindex="0" role="group" aria-label=${t.graph}>${graph}</div>
      <p class="sentence" aria-live=${this.ticker.playing ? "off" : "polite"}>${sentenceFor(traits, frame, n, this.screen.language)}</p>
      ${this.controls()}
      ${this.waiting(traits, frame)}
      <ol class="listing" lang="en" aria-label=${t.listing}>${lines}</ol>
    </section>`;
  }

  /** Keeps the value in play in sight, without scrolling the page. */
  protected override updated(): void {
    const pane = this.element?.querySelector(".graph");
    const active = pane?.querySelector(".active")?.getBoundingClientRect();
    if (!pane || !active) return;
    const view = pane.getBoundingClientRect();
    const beyond = (low: number, high: number): number => Math.min(0, low - 24) + Math.max(0, high + 24);
    pane.scrollBy(
      beyond(active.left - view.left, active.right - view.right),
      beyond(active.top - view.top, active.bottom - view.bottom),
    );
  }

  private onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const paging = event.key.startsWith("Page");
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("textarea")) return;
    if (
      !paging &&
      (target.matches("select, input:not([type=range])") || (event.key === " " && target.matches("button, summary")))
    )
      return;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      PageUp: -1,
      ArrowRight: 1,
      PageDown: 1,
      Home: -Infinity,
      End: Infinity,
    };
    if (event.key === " ") this.toggle();
    else if (event.key in steps) this.stepBy(steps[event.key]);
    else return;
    event.preventDefault();
  }

  private go(step: number): void {
    this.screen.change({ step: String(Math.max(0, Math.min(step, this.moment.recording.lastStep))) });
  }

  private stepBy(steps: number): void {
    this.ticker.pause();
    this.go(this.moment.position + steps);
  }

  /** Waits for each frame, since asking for the next would cancel it. */
  private advance(steps: number): void {
    const { position, frame, recording } = this.moment;
    if (frame.step !== position) return;
    this.go(position + steps);
    if (position + steps >= recording.lastStep) this.ticker.pause();
  }

  private toggle(): void {
    if (this.ticker.playing) {
      this.ticker.pause();
      return;
    }
    if (this.moment.position === this.moment.recording.lastStep) this.go(0);
    this.ticker.play();
  }

  private async toggleFullScreen(): Promise<void> {
    if (this.ownerDocument.fullscreenElement) return this.ownerDocument.exitFullscreen();
    await this.element?.requestFullscreen();
    this.element?.focus();
  }

  private controls(): TemplateResult {
    const t = this.text;
    const { position, recording } = this.moment;
    const { lastStep } = recording;
    const playIcon = this.ticker.playing ? "pause" : "play";
    const step = (name: "first" | "previous" | "next" | "last", by: number): TemplateResult =>
      iconButton(name, t.controls[name], () => this.stepBy(by));
    const setSpeed = (event: Event): void => this.ticker.setSpeed(Number(typedText(event)));
    return html`<div class="row transport">
      ${step("first", -Infinity)}${step("previous", -1)}
      ${iconButton(playIcon, t.controls[playIcon], () => this.toggle())}
      ${step("next", 1)}${step("last", Infinity)}
      <select aria-label=${t.speed} @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.ticker.speed}>${t.perSecond(speed)}</option>`)}
      </select>
      <span class="row scrubber">
        <input type="range" aria-label=${t.step} min="0" max=${lastStep} .value=${live(String(position))}
          @input=${(event: Event) => this.stepBy(Number(typedText(event)) - position)} />
        <span class="note">${grouped(position)} / ${grouped(lastStep)}</span>
        ${this.ownerDocument.fullscreenEnabled ? iconButton("expand", t.controls.expand, () => this.toggleFullScreen()) : nothing}
      </span>
    </div>`;
  }

  private waiting(traits: Traits, { waiting, size }: Frame): TemplateResult {
    const t = this.text;
    const cells = waiting.map(
      ({ value, count }) =>
        html`<li><b>${grouped(value)}</b> <small>${count === "-1" ? "–" : grouped(count)}</small></li>`,
    );
    return html`<figure class="holder">
      <figcaption>${t.holders[traits.holder]}</figcaption>
      <ol class="row">
        ${cells}
        ${size > waiting.length || size === 0 ? html`<li class="rest">${size ? `+${grouped(size - waiting.length)}` : t.nothingWaiting}</li>` : nothing}
      </ol>
    </figure>`;
  }
}
