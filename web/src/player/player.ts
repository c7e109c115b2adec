import type { TemplateResult } from "lit";
import { element, grouped, html, iconButton, live, nothing, property, Shortcuts, typedText, View } from "#kit";
import { Autoplay } from "./autoplay.ts";
import { focusStage, menu, STAGE } from "./menu.ts";
import { text } from "./text.ts";
import { SPEEDS, Ticker } from "./ticker.ts";

export interface PlayerModel {
  first?: number;
  /** Undefined while there is nothing to step through. */
  last?: number;
  /** Where the controls stand. */
  position: number;
  /** The step on show is still an earlier one. */
  isBehind?: boolean;
  /** Where the levels on either side start, if the steps have levels. */
  levels?: { previousLevel: number; nextLevel: number };
  /** Those two are the moves on either side. */
  areMoves?: boolean;
  go(step: number): void;
  /** It plays unasked, and starts again at the end. */
  repeats?: boolean;
  /** It has no controls. Of its keys, only that which stops a repeat works. */
  isHidden?: boolean;
  isFull?: boolean;
  toggleFull?(): void;
}

/** A repeat shows its last step for as many beats more. */
const REST = 3;

type Jump = "first" | "previousLevel" | "previous" | "next" | "nextLevel" | "last";

const TYPED_IN = "textarea, input:not([type=range]), [contenteditable]";
const ANYWHERE: Record<string, Jump> = { ArrowLeft: "previous", ArrowRight: "next" };
/** Elsewhere these scroll the page. */
const ON_STAGE: Record<string, Jump> = {
  PageUp: "previous",
  PageDown: "next",
  ArrowUp: "previousLevel",
  ArrowDown: "nextLevel",
  Home: "first",
  End: "last",
};

/** The controls and the keys that move through the steps. */
@element("minops-player")
export class Player extends View {
  @property({ attribute: false }) model!: PlayerModel;
  private readonly ticker = new Ticker(this, (steps) => this.advance(steps));
  private readonly autoplay = new Autoplay(this);
  /** A repeat that the reader has stopped stays so. */
  private isStopped = false;
  private isRepeating = false;
  private rested = 0;

  constructor() {
    super();
    new Shortcuts(this, (event) => this.onKey(event));
  }

  private get first(): number {
    return this.model.first ?? 0;
  }

  private get last(): number {
    return this.model.last ?? 0;
  }

  protected override willUpdate(): void {
    const { last, repeats } = this.model;
    const isDue = !!repeats && last !== undefined && this.autoplay.isAllowed && !this.isStopped;
    if (isDue && !this.ticker.playing) this.ticker.play();
    else if (this.ticker.playing && (last === undefined || (this.isRepeating && !isDue))) this.ticker.pause();
    this.isRepeating = isDue;
  }

  protected override render(): unknown {
    if (this.model.isHidden) return nothing;
    const t = text[this.screen.language];
    const { position, levels, toggleFull } = this.model;
    const { last, ticker } = this;
    const names = { ...t.controls, ...(this.model.areMoves && t.byMove) };
    const button = (name: Jump): TemplateResult => iconButton(name, names[name], () => this.jump(name));
    const playIcon = ticker.playing ? "pause" : "play";
    const speeds = SPEEDS.map((speed): [string, string] => [String(speed), t.perSecond(speed)]);
    return html`<div class="transport" part="controls" role="group" aria-label=${t.player}>
      <span class="row buttons">
        ${button("first")}${levels ? button("previousLevel") : nothing}${button("previous")}
        ${iconButton(playIcon, t.controls[playIcon], () => this.toggle())}
        ${button("next")}${levels ? button("nextLevel") : nothing}${button("last")}
      </span>
      <span class="row scrubber">
        <input type="range" aria-label=${t.step} min=${this.first} max=${last} .value=${live(String(position))}
          @input=${(event: Event) => this.stopAt(Number(typedText(event)))} />
        <span class="note" translate="no">${grouped(position)}<span
          class=${last > 9999 ? "total" : ""}> / ${grouped(last)}</span></span>
        ${menu(t.speed, speeds, String(ticker.speed), (speed) => ticker.setSpeed(Number(speed)))}
        ${toggleFull ? iconButton("expand", t.controls.expand, toggleFull) : nothing}
      </span>
    </div>`;
  }

  /** A screen reader would otherwise read out every step of the playback. */
  protected override updated(): void {
    for (const sentence of this.closest(STAGE)?.querySelectorAll(".sentence") ?? []) {
      sentence.setAttribute("aria-live", this.ticker.playing ? "off" : "polite");
    }
  }

  private onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (target.matches(TYPED_IN)) return;
    const onStage = this.model.isFull || target.closest(STAGE) !== null;
    const jump = ANYWHERE[event.key] ?? (onStage ? ON_STAGE[event.key] : undefined);
    // Space presses a button, unless that is a chip which has just been chosen or has done its work.
    const plays = event.key === " " && !target.matches("summary, button:not(.search[aria-pressed=true])");
    if (this.model.isHidden && !(plays && this.model.repeats)) return;
    if (target.matches("select") && !plays) {
      // Up and down stay the menu's own. The others step, and take the focus out of it.
      if (!jump || !/^Page|Left|Right/.test(event.key)) return;
      focusStage(target);
    }
    if (plays) this.toggle();
    else if (jump) this.jump(jump);
    else return;
    event.preventDefault();
  }

  private jump(name: Jump): void {
    const { position, levels } = this.model;
    const { previousLevel = position - 1, nextLevel = position + 1 } = levels ?? {};
    this.stopAt(
      { first: 0, previousLevel, previous: position - 1, next: position + 1, nextLevel, last: this.last }[name],
    );
  }

  private stopAt(step: number): void {
    this.isStopped = true;
    this.ticker.pause();
    this.go(step);
  }

  private go(step: number): void {
    if (this.model.last !== undefined) this.model.go(Math.max(this.first, Math.min(step, this.last)));
  }

  /** Waits for each frame, since asking for the next would cancel it. */
  private advance(steps: number): void {
    const { position, isBehind } = this.model;
    if (isBehind) return;
    this.rested = position === this.last ? this.rested + 1 : 0;
    this.go(this.rested > REST ? this.first : position + steps);
    if (position + steps >= this.last && !this.isRepeating) this.ticker.pause();
  }

  toggle(): void {
    this.isStopped = this.ticker.playing;
    if (this.ticker.playing) {
      this.ticker.pause();
      return;
    }
    if (this.model.position === this.last) this.go(0);
    this.ticker.play();
  }
}
