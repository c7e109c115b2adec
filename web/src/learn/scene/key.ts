// What the looks of a value mean. Two searches share one key, on the stage and in a picture.

import type { TemplateResult } from "lit";
import { html, type Language, label, svg, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import { type Look, type Point, repeats, ring, SMALL, valueNode, words } from "./parts.ts";

const SCALE = 0.5;
const SWATCH = 22;
export const KEY_HEIGHT = 20;

function swatch(look: Look | "target", { x, y }: Point): unknown {
  const middle = { x: 0, y: 0 };
  const shape =
    look === "target" ? [valueNode(middle, "", "done"), ring(middle, "", "accent")] : valueNode(middle, "", look);
  return svg`<g transform="translate(${x + SWATCH / 2} ${y}) scale(${SCALE})">${shape}</g>`;
}

const entriesOf = (language: Language, watched: Watched[]): [Look | "target", string][] =>
  (Object.entries(words[language].looks) as [Look | "target", string][]).filter(
    ([look]) => look !== "again" || watched.some(({ traits }) => repeats(traits)),
  );

export function renderKey(language: Language, watched: Watched[]): TemplateResult {
  const entries = entriesOf(language, watched).map(
    ([look, name]) => html`<li><svg viewBox="0 0 ${SWATCH} ${KEY_HEIGHT}"
      aria-hidden="true">${swatch(look, { x: 0, y: KEY_HEIGHT / 2 })}</svg>${name}</li>`,
  );
  return html`<ul class="legend" aria-label=${words[language].legend}>${entries}</ul>`;
}

/** In one row from the top left. */
export function drawKey(language: Language, watched: Watched[]): unknown {
  let end = 0;
  return entriesOf(language, watched).map(([look, name]) => {
    const at = { x: end, y: KEY_HEIGHT / 2 };
    end += SWATCH + textWidth(name, SMALL) + 16;
    return [
      swatch(look, at),
      label({ ...at, x: at.x + SWATCH + 2 }, name, { size: SMALL, colour: "muted", anchor: "start" }),
    ];
  });
}
