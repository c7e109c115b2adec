import type { TemplateResult } from "lit";
import type { Strategy } from "../../types/minops.js";
import type { Host, View } from "../element/host.ts";
import type { Recording, Solved, Traits } from "../engine/methods.ts";
import {
  alert,
  chip,
  describeRefusal,
  drawPath,
  figure,
  html,
  type Inputs,
  inputsOf,
  live,
  nothing,
  pairWidth,
  pathText,
  problemText,
  resultFigure,
  type Settings,
  typedText,
} from "../kit.ts";
import { Comparison, verdictMark, verdictOf } from "./comparison.ts";
import { lessons } from "./lessons.ts";
import { Playback } from "./playback.ts";
import { requestFor } from "./slices.ts";
import { Stage } from "./stage.ts";
import { type Costs, costsOf, FIRST_OFFERED, INPUTS, strategyOf } from "./strategies.ts";
import { TakeAway } from "./take-away.ts";
import { type Text, text } from "./text.ts";

export { default as styles } from "./learn.css?text";

class LearnView implements View {
  private playback?: Playback;
  private comparison?: { key: string; chart: Comparison };
  private comparing: boolean;
  private showsMore?: boolean;
  private readonly stage: Stage;
  private readonly takeAway: TakeAway;

  constructor(private readonly host: Host) {
    this.stage = new Stage(host);
    this.takeAway = new TakeAway(host);
    this.comparing = host.isApp;
  }

  private get text(): Text {
    return text[this.host.language];
  }

  example({ strategy }: Settings): Inputs {
    return inputsOf(INPUTS[strategyOf(strategy) ?? "bfs"].lesson);
  }

  stop(): void {
    this.playback?.stop();
    this.comparison?.chart.stop();
    this.playback = this.comparison = undefined;
  }

  updated(): void {
    void this.playback?.follow();
    this.stage.updated();
  }

  onKey(event: KeyboardEvent): void {
    if (this.playback?.recording) this.stage.onKey(event, this.playback);
  }

  render(): TemplateResult {
    const { settings, solved, language } = this.host;
    const t = this.text;
    const id = strategyOf(settings.strategy) ?? "bfs";
    const costs = costsOf(settings.costs, id);
    const { fails } = INPUTS[id];
    if (!solved) this.stop();
    return html`<div class="learn stack">
      ${this.choices(id, costs)}
      ${alert(!strategyOf(settings.strategy) && t.unknown)}
      <p class="callout">
        ${lessons[language][id][1]}
        ${fails ? chip(t.fails, () => this.host.change(inputsOf(fails))) : nothing}
      </p>
      ${solved ? this.run(id, solved, costs) : html`<p class="waiting">${t.incomplete}</p>`}
      ${this.takeAway.render()}
    </div>`;
  }

  private choices(id: Strategy, costs: Costs): TemplateResult {
    const t = this.text;
    const ids = this.host.go.strategies().map((traits) => traits.id);
    const more = this.showsMore ?? ids.indexOf(id) >= FIRST_OFFERED;
    const choose = (strategy: Strategy): TemplateResult =>
      chip(lessons[this.host.language][strategy][0], () => this.host.change({ strategy, step: null }), strategy === id);
    const toggleMore = (): void => {
      this.showsMore = !more;
      this.host.requestUpdate();
    };
    const setCost = (event: Event, at: number): void => {
      // The setting separates the three with commas.
      const typed = costs.map((cost, i) => (i === at ? typedText(event).replaceAll(",", "，") : cost));
      this.host.change({ costs: typed.join(","), step: null });
    };
    const costInputs = ["+n", "×2", "×3"].map(
      (op, i) => html`<label class="row">${op}
        <input name="cost" inputmode="numeric" autocomplete="off" .value=${live(costs[i].replaceAll("，", ","))} @input=${(event: Event) => setCost(event, i)} />
      </label>`,
    );
    return html`
      <div class="row" role="group" aria-label=${t.strategies}>
        ${ids.filter((other, i) => more || i < FIRST_OFFERED || other === id).map(choose)}
        <button class="chip" aria-expanded=${more} @click=${toggleMore}>${more ? t.fewer : t.more}</button>
      </div>
      ${more ? html`<div class="row costs" role="group" aria-label=${t.costs}><span class="note">${t.costs}</span>${costInputs}</div>` : nothing}`;
  }

  private run(id: Strategy, solved: Solved, costs: Costs): TemplateResult {
    const t = this.text;
    const traits = this.host.go.strategies().find((one) => one.id === id) as Traits;
    const request = requestFor(traits, solved, costs);
    if (JSON.stringify(this.playback?.request) !== JSON.stringify(request)) {
      this.playback?.stop();
      this.playback = new Playback(this.host, request);
    }
    const playback = this.playback as Playback;
    const { recording, frame, refusal } = playback;
    const comparison = this.compare(solved, costs, recording !== undefined);
    if (refusal?.field === "costs") {
      return html`<div class="waiting">${alert(t.badCosts(describeRefusal(refusal, this.host.language)))}</div>`;
    }
    if (refusal) {
      const useSmall = (): void => this.host.change(inputsOf(INPUTS[id].lesson));
      return html`<div class="waiting">${alert(t.tooLarge)}${chip(t.small, useSmall)}</div>`;
    }
    if (!recording || !frame) {
      return html`<label class="waiting running">${t.running}<progress value=${playback.work}></progress></label>`;
    }
    const verdict = verdictOf(traits, recording, solved, costs);
    const stage = this.stage.render(traits, solved.n, playback, recording, frame);
    return html`
      <p class="outcome" data-verdict=${verdict}>
        <b>${!recording.finished ? t.noAnswer : t.returns(recording.answer)} ${verdictMark(verdict, t)}</b>
        ${verdict === "wrong" || verdict === "budget" ? html`<span>${t.rightIs(solved.ops)}</span>` : nothing}
        <span class="note">${t.totals(recording.pushes, recording.work)}</span>
      </p>
      ${alert(playback.stepRefused && t.badStep(recording.lastStep))}
      ${stage}
      ${frame.step === recording.lastStep && verdict !== "budget" ? this.paths(recording, solved, verdict === "wrong") : nothing}
      <p class="note"><span class="keys">${t.keys}<br /></span>${t.model}</p>
      ${comparison}`;
  }

  private paths({ path, answer }: Recording, solved: Solved, wrong: boolean): TemplateResult {
    const { language, drawingWidth } = this.host;
    const t = this.text;
    const width = wrong ? pairWidth(drawingWidth) : drawingWidth;
    const pane = (caption: string, content: unknown): TemplateResult =>
      html`<figure class="stack"><figcaption>${caption}</figcaption><div class="canvas">${content}</div></figure>`;
    const found =
      answer === "-1" ? t.noPath : figure(drawPath(solved, path, language, width), pathText(solved, path, language));
    return html`<div class="pair">${pane(t.found, found)}${wrong ? pane(t.shortest, resultFigure(solved, language, width)) : nothing}</div>`;
  }

  /** Starts only once the search on show is ready, so that it never holds that up. */
  private compare(solved: Solved, costs: Costs, ready: boolean): TemplateResult {
    const key = `${problemText(solved)} ${costs}`;
    if (this.comparison?.key !== key) {
      this.comparison?.chart.stop();
      this.comparison = ready && this.comparing ? { key, chart: new Comparison(this.host, solved, costs) } : undefined;
    }
    const toggled = (event: Event): void => {
      this.comparing = (event.target as HTMLDetailsElement).open;
      this.host.requestUpdate();
    };
    return html`<details ?open=${this.comparing} @toggle=${toggled}>
      <summary>${this.text.compare}</summary>
      <div class="stack">${this.comparison?.chart.render()}</div>
    </details>`;
  }
}

export const createView = (host: Host): View => new LearnView(host);
