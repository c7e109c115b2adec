import type { TemplateResult } from "lit";
import {
  anew,
  type Drawing,
  element,
  figure,
  grouped,
  html,
  nothing,
  problemText,
  property,
  Size,
  type Solved,
  state,
  View,
} from "#kit";
import type { PlayerModel } from "../player/player.ts";
import { searchSelect, versusSelect } from "./choices.ts";
import { lessons } from "./lessons.ts";
import { listingOf } from "./listing.ts";
import "../player/player.ts";
import { isMove, nextText } from "./scene/parts.ts";
import { drawScene } from "./scene/scene.ts";
import { sentenceFor } from "./sentences.ts";
import { type Text, text } from "./text.ts";
import { isGood, outcomeText, verdictOf } from "./verdict.ts";
import { hasEnded, lastStepOf, type Watched } from "./watch.ts";

/** In full screen on anything larger than a phone, this takes the scene's smallest text to 18 px or more. */
const PROJECTOR = { leastSide: 560, leastScale: 1.65, sidePerScale: 500 };

export interface StageModel {
  solved: Solved;
  /** Empty while `waiting` stands in. */
  watched: Watched[];
  waiting: unknown;
  position: number;
}

/** One step of one or two searches, with the player. It goes full screen, so it stays while a search changes. */
@element("minops-stage")
export class Stage extends View {
  @property({ attribute: false }) model!: StageModel;
  @state() private isFull = false;
  private readonly graph = new Size(this, ".graph");

  private get text(): Text {
    return text[this.screen.language];
  }

  private get section(): HTMLElement {
    return this.querySelector(".stage") as HTMLElement;
  }

  private get scale(): number {
    const { innerWidth = 0, innerHeight = 0 } = this.ownerDocument.defaultView ?? {};
    const side = Math.min(innerWidth, innerHeight);
    return this.isFull && side >= PROJECTOR.leastSide
      ? Math.max(PROJECTOR.leastScale, side / PROJECTOR.sidePerScale)
      : 1;
  }

  protected override render(): TemplateResult {
    const { screen, isFull, text: t } = this;
    const { watched, waiting, position } = this.model;
    const step = Math.max(...watched.map(({ frame }) => frame.step));
    // The levels are those of the first search that is still running.
    const { frame } = watched.find((one) => !hasEnded(one)) ?? watched.find((one) => one.frame.step === position) ?? {};
    const player: PlayerModel = {
      last: watched.length > 0 ? Math.max(0, lastStepOf(watched)) : undefined,
      position,
      isBehind: !watched.some((one) => one.frame.step === position),
      levels: frame ?? { previousLevel: 0, nextLevel: 0 },
      go: (to) => screen.change({ step: String(to) }),
      isFull,
      toggleFull: this.ownerDocument.fullscreenEnabled ? () => this.toggleFull() : undefined,
    };
    const hasCode = watched.length === 1 && (isFull || !screen.isCompact);
    const panes =
      watched.length > 0 ? watched.map((one) => this.pane(one)) : html`<div class="waiting">${waiting}</div>`;
    return html`<section class="stage ${hasCode ? "with-code" : ""} ${this.scale > 1 ? "projected" : ""}"
      tabindex="-1" aria-label=${t.stage}
      data-step=${watched.length > 0 ? step : nothing} @fullscreenchange=${this.noteFull}>
      ${this.heading()}
      <div class="panes ${watched.length > 1 ? "two" : ""}">${panes}</div>
      <minops-player .screen=${screen} .model=${player}></minops-player>
      ${hasCode ? this.code(watched[0]) : nothing}
    </section>`;
  }

  /** For where the chips or the inputs are out of sight. */
  private heading(): unknown {
    const { screen, isFull } = this;
    const { solved, watched } = this.model;
    const problem = html`<span class="problem" translate="no">${problemText(solved)}</span>`;
    if (isFull) return html`<div class="row heading">${searchSelect(screen)}${versusSelect(screen)}${problem}</div>`;
    const name = watched.length === 1 ? lessons[screen.language][watched[0].traits.id].name : "";
    if (screen.isCompact) return html`<div class="row heading"><b>${name}</b>${problem}</div>`;
    return screen.isFramed
      ? html`<div class="row heading">${searchSelect(screen)}${versusSelect(screen)}</div>`
      : nothing;
  }

  private pane(one: Watched): TemplateResult {
    const { language } = this.screen;
    const { solved, watched } = this.model;
    const { scale, graph, text: t } = this;
    const { name } = lessons[language][one.traits.id];
    const sentence = sentenceFor(one, language);
    const pushed = one.recording.tree
      .filter(({ pushedAt }) => pushedAt <= one.frame.step)
      .map(({ value }) => grouped(value));
    const description = pushed.length > 0 ? `${name}. ${t.graph}: ${pushed.join(", ")}` : `${name}. ${sentence}`;
    const verdict = verdictOf(one, solved);
    const scene = (): Drawing => drawScene(one, language, graph.width / scale, graph.height / scale);
    const tone = isGood(verdict) ? "good" : "bad";
    const outcome = (): TemplateResult =>
      html`<b class="outcome ${tone}" data-verdict=${verdict}>${anew(outcomeText(one, solved, t))}</b>`;
    return html`<div class="pane">
      ${watched.length > 1 ? html`<b class="name">${name}</b>` : nothing}
      <div class="graph" part="stage">${graph.width ? figure(scene(), description) : nothing}</div>
      <p class="says">
        <span class="sentence">${anew(sentence)}</span>
        ${hasEnded(one) ? outcome() : nothing}
      </p>
    </div>`;
  }

  private code({ traits, frame }: Watched): TemplateResult {
    const { current, event } = frame;
    const isSet = event !== "start" && event !== "again";
    const values = {
      v: isSet && grouped(current.value),
      count: isSet && current.count !== "-1" && grouped(current.count),
      w: isMove(frame) && nextText(frame),
    };
    const lines = listingOf(traits).map(
      ([code, ...events]) => html`<li aria-current=${events.includes(event) ? "step" : nothing}>${code}</li>`,
    );
    const variables = Object.entries(values).map(
      ([name, value]) => html`<div><dt>${name}</dt><dd>${value || "–"}</dd></div>`,
    );
    return html`<div class="code" lang="en" translate="no">
      <dl class="values">${variables}</dl>
      <ol class="listing" tabindex="0" aria-label=${this.text.listing}>${lines}</ol>
    </div>`;
  }

  private noteFull(): void {
    this.isFull = (this.getRootNode() as ShadowRoot).fullscreenElement === this.section;
  }

  /** Only our own full screen is ended, never the host's. */
  private async toggleFull(): Promise<void> {
    if (this.isFull) return this.ownerDocument.exitFullscreen();
    await this.section.requestFullscreen();
    this.section.focus();
  }
}
