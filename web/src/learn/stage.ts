import type { TemplateResult } from "lit";
import type { Host } from "../element/host.ts";
import type { Digits, Frame, Recording, Traits } from "../engine/methods.ts";
import { figure, grouped, html, iconButton, live, nothing, typedText } from "../kit.ts";
import { listingOf } from "./listing.ts";
import { type Playback, SPEEDS } from "./playback.ts";
import { sentenceFor } from "./sentences.ts";
import { summary } from "./summary.ts";
import { type Text, text } from "./text.ts";
import { drawTree } from "./tree.ts";

/** One step of a search, with the controls that move through them. It is what goes full screen. */
export class Stage {
  private speed = 2;

  constructor(private readonly host: Host) {}

  private get text(): Text {
    return text[this.host.language];
  }

  private get element(): HTMLElement | null {
    return this.host.renderRoot.querySelector(".stage");
  }

  render(traits: Traits, n: Digits, playback: Playback, recording: Recording, frame: Frame): TemplateResult {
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
      <p class="sentence" aria-live=${playback.playing ? "off" : "polite"}>${sentenceFor(traits, frame, n, this.host.language)}</p>
      ${this.controls(playback, recording)}
      ${this.waiting(traits, frame)}
      <ol class="listing" lang="en" aria-label=${t.listing}>${lines}</ol>
    </section>`;
  }

  /** Keeps the value in play in sight, without scrolling the page. */
  updated(): void {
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

  onKey(event: KeyboardEvent, playback: Playback): void {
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
    if (event.key === " ") this.toggle(playback);
    else if (event.key in steps) this.stepBy(playback, steps[event.key]);
    else return;
    event.preventDefault();
  }

  private stepBy(playback: Playback, steps: number): void {
    playback.pause();
    playback.go(playback.position + steps);
  }

  private toggle(playback: Playback): void {
    if (playback.playing) playback.pause();
    else playback.play(this.speed);
  }

  private async toggleFullScreen(): Promise<void> {
    if (document.fullscreenElement) return document.exitFullscreen();
    await this.element?.requestFullscreen();
    this.element?.focus();
  }

  private controls(playback: Playback, { lastStep }: Recording): TemplateResult {
    const t = this.text;
    const { position } = playback;
    const playIcon = playback.playing ? "pause" : "play";
    const step = (name: "first" | "previous" | "next" | "last", by: number): TemplateResult =>
      iconButton(name, t.controls[name], () => this.stepBy(playback, by));
    const setSpeed = (event: Event): void => {
      this.speed = Number(typedText(event));
      if (playback.playing) playback.play(this.speed);
    };
    return html`<div class="row transport">
      ${step("first", -Infinity)}${step("previous", -1)}
      ${iconButton(playIcon, t.controls[playIcon], () => this.toggle(playback))}
      ${step("next", 1)}${step("last", Infinity)}
      <select aria-label=${t.speed} @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.speed}>${t.perSecond(speed)}</option>`)}
      </select>
      <span class="row scrubber">
        <input type="range" aria-label=${t.step} min="0" max=${lastStep} .value=${live(String(position))}
          @input=${(event: Event) => this.stepBy(playback, Number(typedText(event)) - playback.position)} />
        <span class="note">${grouped(position)} / ${grouped(lastStep)}</span>
        ${document.fullscreenEnabled ? iconButton("expand", t.controls.expand, () => this.toggleFullScreen()) : nothing}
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
