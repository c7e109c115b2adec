import { html, type TemplateResult } from "lit";
import { chip } from "../element/controls.ts";
import type { Host } from "../element/host.ts";
import { FIELDS, inputsOf } from "../element/settings.ts";
import { bilingual } from "../language/language.ts";

const ROWS = [
  [10, 40, 5],
  [10, 40, 30],
  [2, 5, 4],
  [1, "1,000,000", 1],
  ["500,001", "1,000,000", 1],
  [1, "10^18", 1],
];

const text = bilingual(
  { group: "Examples", names: ["Example 1", "Example 2", "Example 3", "1 → 10⁶", "Only +1", "1 → 10¹⁸"] },
  { group: "예시", names: ["예제 1", "예제 2", "예제 3", "1 → 100만", "더하기만", "1 → 10¹⁸"] },
);

export function exampleChips(host: Host): TemplateResult {
  const { group, names } = text[host.language];
  const { settings } = host;
  const chips = ROWS.map(inputsOf).map((inputs, i) =>
    chip(
      names[i],
      () => host.change(inputs),
      FIELDS.every((field) => settings[field] === inputs[field]),
    ),
  );
  return html`<div class="row examples" role="group" aria-label=${group}>${chips}</div>`;
}
