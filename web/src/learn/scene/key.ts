// What the looks of a value mean. Two searches share one key, on the stage and in a picture.

import type { TemplateResult } from "lit";
import { html, type Language, label, svg, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import { type Look, type Point, repeats, ring, SMALL, valueNode, words } from "./parts.ts";

const SCALE = 0.5;
const SWATCH = 22;
export const KEY_HEIGHT = 20;

/** A name, with its shape at full size around the origin. */
export type KeyEntry = [shape: unknown, name: string];

export const ORIGIN = { x: 0, y: 0 };

export const shapeOf = (look: Look | "target"): unknown =>
  look === "target" ? [valueNode(ORIGIN, "", "done"), ring(ORIGIN, "")] : valueNode(ORIGIN, "", look);

const swatch = (shape: unknown, { x, y }: Point): unknown =>
  svg`<g transform="translate(${x + SWATCH / 2} ${y}) scale(${SCALE})">${shape}</g>`;

const entriesOf = (language: Language, watched: Watched[]): KeyEntry[] =>
  (Object.entries(words[language].looks) as [Look | "target", string][])
    .filter(([look]) => look !== "again" || watched.some(({ traits }) => repeats(traits)))
    .map(([look, name]) => [shapeOf(look), name]);

export function renderEntries(language: Language, entries: KeyEntry[]): TemplateResult {
  const items = entries.map(
    ([shape, name]) => html`<li><svg viewBox="0 0 ${SWATCH} ${KEY_HEIGHT}"
      aria-hidden="true">${swatch(shape, { x: 0, y: KEY_HEIGHT / 2 })}</svg>${name}</li>`,
  );
  return html`<ul class="legend" aria-label=${words[language].legend}>${items}</ul>`;
}

export const renderKey = (language: Language, watched: Watched[]): TemplateResult =>
  renderEntries(language, entriesOf(language, watched));

/** In one row from the top left. */
export function drawKey(language: Language, watched: Watched[]): unknown {
  let end = 0;
  return entriesOf(language, watched).map(([shape, name]) => {
    const at = { x: end, y: KEY_HEIGHT / 2 };
    end += SWATCH + textWidth(name, SMALL) + 16;
    return [
      swatch(shape, at),
      label({ ...at, x: at.x + SWATCH + 2 }, name, { size: SMALL, colour: "muted", anchor: "start" }),
    ];
  });
}
