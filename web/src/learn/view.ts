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
import playerStyles from "../player/player.css?text";
import { CATALOGUE } from "./catalogue.ts";
import "./choices.ts";
import ownStyles from "./learn.css?text";
import { lessons } from "./lessons.ts";
import type { RunModel } from "./run.ts";
import stageStyles from "./stage.css?text";
import { searchesOf } from "./watch.ts";
import { renderWhy } from "./why.ts";
import "./run.ts";
import "./take-away.ts";
import { type Text, text } from "./text.ts";

export const styles = playerStyles + ownStyles + stageStyles;

export const render = (screen: Screen): TemplateResult => html`<minops-learn .screen=${screen}></minops-learn>`;

export { exhibit } from "./exhibit.ts";

@element("minops-learn")
export class LearnView extends View {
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
    const { strategy, versus } = screen.settings;
    const ids = [...new Set(searchesOf(screen.settings, this.strategies).map(({ id }) => id))];
    const hasRoom = !screen.isCompact && !screen.isFramed;
    const above = html`
      ${hasRoom && !screen.hides("strategies") ? html`<minops-searches .screen=${screen}></minops-searches>` : nothing}
      ${screen.hides("inputs") ? nothing : this.costs()}
      ${alert(!strategyOf(strategy) && t.unknown)}${alert(versus && !strategyOf(versus) && t.unknownVersus)}`;
    const refusal = this.typed?.refusal && t.badCosts(describeRefusal(this.typed.refusal, screen.language));
    const hasSolutions = !screen.hides("samples") && !screen.hides("fix");
    const lesson = ids.map((id) => this.lesson(id, ids.length > 1));
    const below = html`${hasRoom ? nothing : lesson}<p class="note keys">${t.keys}</p>
      ${hasSolutions ? html`<minops-take-away .screen=${screen}></minops-take-away>` : nothing}`;
    const run: RunModel = { above, lesson: hasRoom ? lesson : nothing, below, refusal };
    const incomplete = html`${above}<p class="waiting">${t.incomplete}</p>${hasRoom ? [lesson, below] : nothing}`;
    return html`<div class="learn stack">
      ${screen.solved ? html`<minops-run .screen=${screen} .model=${run}></minops-run>` : incomplete}
      ${hasRoom ? renderWhy(screen) : nothing}
    </div>`;
  }

  private costs(): unknown {
    const searches = searchesOf(this.screen.settings, this.strategies);
    if (!searches.some(({ weighted }) => weighted)) return nothing;
    const costs = this.typed?.costs ?? costsOf(this.screen.settings.costs, searches);
    const setCost = (i: number, typed: string): void =>
      this.setCosts(costs.map((cost, at) => (at === i ? typed : cost)) as Costs);
    const inputs = ["+n", "×2", "×3"].map(
      (op, i) => html`<label class="row">${op}
        <input name="cost" inputmode="numeric" autocomplete="off" .value=${live(costs[i])}
          .style=${`--length:${costs[i].length}`} @input=${(event: Event) => setCost(i, typedText(event))} />
      </label>`,
    );
    return html`<div class="row costs" role="group" aria-label=${this.text.costs}>
      <span class="note">${this.text.costs}</span>${inputs}
    </div>`;
  }

  private lesson(id: Strategy, isNamed: boolean): TemplateResult {
    const { screen, text: t } = this;
    // With no inputs, the reader would have no way back.
    const fails = screen.hides("inputs") ? undefined : CATALOGUE[id].failsOn;
    const showFailure = (): void => {
      screen.visit(inputsOf(fails ?? []));
      this.querySelector<HTMLElement>(".stage")?.focus();
    };
    const label = id === "bfs-full-table" ? t.wastes : t.fails;
    const { name, lesson } = lessons[screen.language][id];
    return html`<p class="callout lesson">${isNamed ? html`<b>${name}:</b> ` : nothing}${lesson}
      ${fails ? chip(label, showFailure) : nothing}</p>`;
  }

  private setCosts(costs: Costs): void {
    const { go, settings } = this.screen;
    const read = orRefusal(() => costs.map((text) => go.readInteger({ field: "costs", text })).join());
    if (!isRefusal(read)) this.screen.change({ costs: read });
    this.typed = isRefusal(read) ? { costs, setting: settings.costs, refusal: read } : { costs, setting: read };
  }
}
