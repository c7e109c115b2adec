import type { TemplateResult } from "lit";
import { html, live, nothing, problemOf, type Screen, type Strategy, strategyOf, typedText } from "#kit";
import { lessons } from "./lessons.ts";
import { text } from "./text.ts";

/** The input on show stays, though it may have been another search's example. */
export function chooseSearch(screen: Screen, strategy: string): void {
  screen.change({ strategy, ...problemOf(screen.settings) });
}

function select(
  screen: Screen,
  label: string,
  chosen: string,
  choose: (id: string) => void,
  none?: string,
  prefix = "",
): TemplateResult {
  const option = (id: string, name: string): TemplateResult =>
    html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`;
  const names = lessons[screen.language];
  return html`<select class="choice" aria-label=${label} @change=${(event: Event) => choose(typedText(event))}>
    ${none ? option("", none) : nothing}
    ${(Object.keys(names) as Strategy[]).map((id) => option(id, prefix + names[id].name))}
  </select>`;
}

export function searchSelect(screen: Screen): TemplateResult {
  return select(screen, text[screen.language].search, strategyOf(screen.settings.strategy) ?? "bfs", (id) =>
    chooseSearch(screen, id),
  );
}

export function versusSelect(screen: Screen): TemplateResult {
  const t = text[screen.language];
  return select(
    screen,
    t.versus,
    screen.settings.versus ?? "",
    (id) => screen.change({ versus: id || null }),
    t.alone,
    "vs ",
  );
}
