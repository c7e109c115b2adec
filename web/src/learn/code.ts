// The pseudocode of a search at one step.

import type { TemplateResult } from "lit";
import { grouped, html, nothing } from "#kit";
import { listingOf, measureOf } from "./listing.ts";
import { isMove, nextText } from "./scene/parts.ts";
import type { Watched } from "./watch.ts";

/** The whole listing, under the values of its variables. */
export function renderCode({ traits, frame }: Watched, label: string): TemplateResult {
  const { current, event } = frame;
  const isSet = event !== "start" && event !== "again";
  const values = {
    v: isSet && grouped(current.value),
    [measureOf(traits)]: isSet && current.count !== "-1" && grouped(current.count),
    w: isMove(frame) && nextText(frame),
    ...(traits.holder === "calls" && { best: frame.best === "-1" ? "∞" : grouped(frame.best) }),
  };
  const lines = listingOf(traits).map(
    ([code, ...events]) => html`<li aria-current=${events.includes(event) ? "step" : nothing}>${code}</li>`,
  );
  const variables = Object.entries(values).map(
    ([name, value]) => html`<div><dt>${name}</dt><dd>${value || "–"}</dd></div>`,
  );
  return html`<div class="code" lang="en" translate="no">
    <dl class="values">${variables}</dl>
    <ol class="listing" tabindex="0" aria-label=${label}>${lines}</ol>
  </div>`;
}

/** The line that runs, for where the listing has no room. */
export function renderLine({ traits, frame }: Watched): TemplateResult {
  const [code = ""] = listingOf(traits).find(([, ...events]) => events.includes(frame.event)) ?? [];
  return html`<code class="line" lang="en" translate="no">${code.trim()}</code>`;
}

/** In a listing that scrolls. The page does not move. */
export function keepLineInSight(stage: Element): void {
  const line = stage.querySelector<HTMLElement>(".listing [aria-current]");
  line?.parentElement?.scrollTo({ top: line.offsetTop + (line.offsetHeight - line.parentElement.clientHeight) / 2 });
}
