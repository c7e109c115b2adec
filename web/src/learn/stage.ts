import type { TemplateResult } from "lit";
import {
  anew,
  type Drawing,
  element,
  figure,
  grouped,
  hiddenIn,
  html,
  nothing,
  problemText,
  property,
  Size,
  state,
  View,
} from "#kit";
import type { Player, PlayerModel } from "../player/player.ts";
import { searchMenu, versusMenu } from "./choices.ts";
import { keepLineInSight, renderCode, renderLine } from "./code.ts";
import { type Contest, isGood, outcomeText, questionText, verdictOf } from "./contest.ts";
import { lessons } from "./lessons.ts";
import "../player/player.ts";
import { renderKey } from "./scene/key.ts";
import { drawScene, sceneHeight } from "./scene/scene.ts";
import { sentenceFor } from "./sentences.ts";
import { type Text, text } from "./text.ts";
import { hasEnded, rangeOf, stepIn, type Watched } from "./watch.ts";

/** In full screen on anything larger than a phone, this takes the scene's smallest text to 18 px or more. */
const PROJECTOR = { leastSide: 560, leastScale: 1.65, sidePerScale: 500 };

const WAITING_HEIGHT = 150;

export interface StageModel {
  /** Undefined while `waiting` stands in, when nothing is watched. */
  contest?: Contest;
  watched: Watched[];
  waiting: unknown;
  position: number;
  lesson: unknown;
}

/** One step of one or two searches, with the player. It goes full screen, so it stays while a search changes. */
@element("minops-stage")
export class Stage extends View {
  @property({ attribute: false }) model!: StageModel;
  @state() private isFull = false;
  /** One for each pane, since a longer sentence leaves its drawing less room. */
  private readonly graphs = [1, 2].map((place) => new Size(this, `.pane:nth-child(${place}) .graph`));

  private get text(): Text {
    return text[this.screen.language];
  }

  private get section(): HTMLElement {
    return this.querySelector(".stage") as HTMLElement;
  }

  /** A loop with no player is paused from the stage itself: by a tap on its drawing, or by Space. */
  private get isBareLoop(): boolean {
    return this.screen.settings.autoplay === "1" && this.screen.hides("player");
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
    const { contest, watched, waiting, position, lesson } = this.model;
    // The levels are those of the first search that is still running.
    const { frame } = watched.find((one) => !hasEnded(one)) ?? watched.find((one) => one.frame.step === position) ?? {};
    const [first, last] = watched.length > 0 ? rangeOf(watched) : [];
    const player: PlayerModel = {
      first,
      last,
      repeats: screen.settings.autoplay === "1",
      isHidden: screen.hides("player"),
      position,
      isBehind: !watched.some((one) => one.frame.step === position),
      levels: frame ?? { previousLevel: 0, nextLevel: 0 },
      go: (to) => screen.change({ step: String(to) }),
      isFull,
      toggleFull: this.ownerDocument.fullscreenEnabled ? () => this.toggleFull() : undefined,
    };
    // Compact only saves room, which full screen has.
    const showsCode = isFull ? !hiddenIn(screen.settings).includes("pseudocode") : !screen.hides("pseudocode");
    const hasCode = showsCode && watched.length === 1;
    const panes = contest
      ? watched.map((one) => this.pane(one, contest, showsCode))
      : html`<div class="waiting">${waiting}</div>`;
    const layout = [hasCode && "with-code", watched.length > 1 && "two", this.scale > 1 && "projected"];
    // Two drawings may stand side by side.
    const height = Math.max(
      WAITING_HEIGHT,
      ...watched.map((one) => sceneHeight(one, screen.drawingWidth / watched.length)),
    );
    return html`<section class="stage ${layout.filter(Boolean).join(" ")}" aria-label=${t.stage}
      tabindex=${this.isBareLoop ? 0 : -1} .style=${`--scene:${height}px`}
      data-step=${watched.length > 0 ? stepIn(watched) : nothing} @fullscreenchange=${this.noteFull}>
      ${this.heading()}
      ${renderKey(screen.language, watched)}
      <div class="panes">${panes}</div>
      <minops-player .screen=${screen} .model=${player}></minops-player>
      <div class="aside">${hasCode ? renderCode(watched[0], t.listing) : nothing}${isFull ? nothing : lesson}</div>
    </section>`;
  }

  protected override updated(): void {
    keepLineInSight(this);
  }

  /** For where the chips or the inputs are out of sight. */
  private heading(): unknown {
    const { screen, isFull } = this;
    const { contest, watched } = this.model;
    const isFixed = screen.hides("strategies");
    const name = isFixed && watched.length === 1 && html`<b>${lessons[screen.language][watched[0].traits.id].name}</b>`;
    const menus = !isFixed && (isFull || screen.isFramed) && [searchMenu(screen), versusMenu(screen)];
    const question =
      (isFull || screen.hides("inputs")) && (contest ? questionText(contest, this.text) : problemText(screen.settings));
    if (!name && !menus && !question) return nothing;
    const problem = question ? html`<span class="problem" translate="no">${question}</span>` : nothing;
    return html`<div class="row heading">${name || menus || nothing}${problem}</div>`;
  }

  private pane(one: Watched, contest: Contest, showsCode: boolean): TemplateResult {
    const { language } = this.screen;
    const { watched } = this.model;
    const { scale, text: t } = this;
    const graph = this.graphs[watched.indexOf(one)];
    const { name } = lessons[language][one.traits.id];
    const sentence = sentenceFor(one, language);
    const pushed = one.recording.tree
      .filter(({ pushedAt }) => pushedAt <= one.frame.step)
      .map(({ value }) => grouped(value));
    const description = pushed.length > 0 ? `${name}. ${t.graph}: ${pushed.join(", ")}` : `${name}. ${sentence}`;
    const verdict = verdictOf(one, contest);
    const scene = (): Drawing => drawScene(one, language, graph.width / scale, graph.height / scale);
    const tone = isGood(verdict) ? "good" : "bad";
    const outcome = (): TemplateResult =>
      html`<b class="outcome ${tone}" data-verdict=${verdict}>${anew(outcomeText(one, contest, t))}</b>`;
    return html`<div class="pane">
      ${watched.length > 1 ? html`<b class="name">${name}</b>` : nothing}
      <div class="graph ${this.isBareLoop ? "pauses" : ""}" part="stage"
        @click=${this.noteTap}>${graph.width ? figure(scene(), description) : nothing}</div>
      ${showsCode ? renderLine(one) : nothing}
      <p class="says">
        <span class="sentence">${anew(sentence)}</span>
        ${hasEnded(one) ? outcome() : nothing}
      </p>
    </div>`;
  }

  private noteTap(): void {
    if (this.isBareLoop) this.querySelector<Player>("minops-player")?.toggle();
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
