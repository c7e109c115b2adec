// The choice of a search, grouped by what the searches teach.

import type { TemplateResult } from "lit";
import { element, html, nothing, repeat, type Screen, type Strategy, state, strategyOf, View } from "#kit";
import { focusStage, menu, type Option } from "../player/menu.ts";
import { CATALOGUE, GROUPS, type Group, searchesIn } from "./catalogue.ts";
import { lessons } from "./lessons.ts";
import { text } from "./text.ts";

/** With less, the chips would take three rows, so they wait behind a button. */
const LEAST_FOR_CHIPS = 560;

const TONES = { right: "good", wrong: "bad", slow: "unsure", costs: "note" };

const chosenIn = ({ settings }: Screen): Strategy => strategyOf(settings.strategy) ?? "bfs";

const optionsOf = ({ language }: Screen, prefix = ""): Option[] =>
  GROUPS.flatMap((group) =>
    searchesIn(group).map((id): Option => [id, prefix + lessons[language][id].name, text[language].groups[group]]),
  );

export const searchMenu = (screen: Screen): TemplateResult =>
  menu(text[screen.language].search, optionsOf(screen), chosenIn(screen), (strategy) => screen.change({ strategy }));

export function versusMenu(screen: Screen): TemplateResult {
  const t = text[screen.language];
  const choose = (id: string): void => screen.change({ versus: id || null });
  return menu(t.versus, [["", t.alone], ...optionsOf(screen, "vs ")], screen.settings.versus ?? "", choose);
}

@element("minops-searches")
export class Searches extends View {
  @state() private showsMore = false;
  @state() private isOpen = false;

  protected override render(): TemplateResult {
    const { screen, showsMore, isOpen } = this;
    const t = text[screen.language];
    const toggleMore = (): void => {
      this.showsMore = !showsMore;
    };
    const toggle = (): void => {
      this.isOpen = !isOpen;
    };
    const chips = html`<div class="row groups" role="group" aria-label=${t.strategies}>
      ${GROUPS.map((group) => this.group(group))}
      <button class="chip" aria-expanded=${showsMore} @click=${toggleMore}>${showsMore ? t.fewer : t.more}</button>
    </div>`;
    if (screen.drawingWidth >= LEAST_FOR_CHIPS) return html`<div class="searches">${chips}${versusMenu(screen)}</div>`;
    const { name } = lessons[screen.language][chosenIn(screen)];
    return html`<div class="row searches narrow">
      <button aria-label="${t.search}: ${name}" aria-expanded=${isOpen} @click=${toggle}>${name} ▾</button>
      ${versusMenu(screen)}${isOpen ? chips : nothing}
    </div>`;
  }

  private group(group: Group): unknown {
    const { language } = this.screen;
    const chosen = chosenIn(this.screen);
    const offered = searchesIn(group).filter((id) => this.showsMore || CATALOGUE[id].isCommon || id === chosen);
    if (offered.length === 0) return nothing;
    const chip = (id: Strategy): TemplateResult => html`<button class="chip search" aria-pressed=${id === chosen}
      @click=${() => this.choose(id)}>${lessons[language][id].name}</button>`;
    const name = text[language].groups[group];
    return html`<div class="row" role="group" aria-label=${name}>
      <small class=${TONES[group]} aria-hidden="true">${name}</small>${repeat(offered, (id) => id, chip)}
    </div>`;
  }

  private choose(strategy: Strategy): void {
    this.screen.change({ strategy });
    if (this.isOpen) focusStage(this);
    this.isOpen = false;
  }
}
