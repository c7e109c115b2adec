import type { TemplateResult } from "lit";
import {
  alert,
  type Costs,
  chip,
  costsOf,
  describeRefusal,
  element,
  html,
  inputsOf,
  isRefusal,
  live,
  nothing,
  orRefusal,
  type Refusal,
  type Screen,
  type Strategy,
  state,
  strategyOf,
  type Traits,
  typedText,
  View,
} from "#kit";
import { FAILS_ON, lessons } from "./lessons.ts";
import "./run.ts";
import "./take-away.ts";
import { type Text, text } from "./text.ts";

export { default as styles } from "./learn.css?text";

export const render = (screen: Screen): TemplateResult => html`<minops-learn .screen=${screen}></minops-learn>`;

/** How many searches are offered before "more". */
const FIRST_OFFERED = 5;

@element("minops-learn")
export class LearnView extends View {
  @state() private showsMore?: boolean;
  /** The costs as they stand in the fields, while the setting is the one that they led to. It holds digits alone. */
  @state() private typed?: { costs: Costs; setting: string | null; refusal?: Refusal };
  private strategies: Traits[] = [];

  private get text(): Text {
    return text[this.screen.language];
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.strategies = this.screen.go.strategies();
    if (this.typed?.setting !== this.screen.settings.costs) this.typed = undefined;
  }

  protected override render(): TemplateResult {
    const { screen, text: t } = this;
    const id = strategyOf(screen.settings.strategy) ?? "bfs";
    const traits = this.strategies.find((one) => one.id === id);
    const costs = costsOf(screen.settings.costs, id);
    const fails = FAILS_ON[id];
    const waiting = this.typed?.refusal
      ? alert(t.badCosts(describeRefusal(this.typed.refusal, screen.language)))
      : !screen.solved && t.incomplete;
    return html`<div class="learn stack">
      ${this.choices(id, this.typed?.costs ?? costs)}
      ${alert(!strategyOf(screen.settings.strategy) && t.unknown)}
      <p class="callout">
        ${lessons[screen.language][id][1]}
        ${fails ? chip(t.fails, () => screen.visit(inputsOf(fails))) : nothing}
      </p>
      ${waiting ? html`<div class="waiting">${waiting}</div>` : html`<minops-run .screen=${screen} .traits=${traits} .costs=${costs}></minops-run>`}
      <minops-take-away .screen=${screen}></minops-take-away>
    </div>`;
  }

  private choices(id: Strategy, costs: Costs): TemplateResult {
    const t = this.text;
    const ids = this.strategies.map((traits) => traits.id);
    const more = this.showsMore ?? ids.indexOf(id) >= FIRST_OFFERED;
    const choose = (strategy: Strategy): TemplateResult =>
      chip(lessons[this.screen.language][strategy][0], () => this.screen.change({ strategy }), strategy === id);
    const toggleMore = (): void => {
      this.showsMore = !more;
    };
    const costInputs = ["+n", "×2", "×3"].map(
      (op, i) => html`<label class="row">${op}
        <input name="cost" inputmode="numeric" autocomplete="off" .value=${live(costs[i])}
          @input=${(event: Event) => this.setCosts(costs.map((cost, at) => (at === i ? typedText(event) : cost)) as Costs)} />
      </label>`,
    );
    return html`
      <div class="row" role="group" aria-label=${t.strategies}>
        ${ids.filter((other, i) => more || i < FIRST_OFFERED || other === id).map(choose)}
        <button class="chip" aria-expanded=${more} @click=${toggleMore}>${more ? t.fewer : t.more}</button>
      </div>
      ${more ? html`<div class="row costs" role="group" aria-label=${t.costs}><span class="note">${t.costs}</span>${costInputs}</div>` : nothing}`;
  }

  private setCosts(costs: Costs): void {
    const { go, settings } = this.screen;
    const read = orRefusal(() => costs.map((text) => go.readInteger({ field: "costs", text })).join());
    if (!isRefusal(read)) this.screen.change({ costs: read });
    this.typed = isRefusal(read) ? { costs, setting: settings.costs, refusal: read } : { costs, setting: read };
  }
}
