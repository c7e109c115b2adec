import { html, type TemplateResult } from "lit";
import { bilingual } from "../language/language.ts";
import { FIELDS, inputsOf } from "../state/settings.ts";
import { chip } from "../ui/controls.ts";
import type { Page } from "./chrome.ts";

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

export function exampleChips(page: Page): TemplateResult {
  const { group, names } = text[page.language];
  const { settings } = page;
  const chips = ROWS.map(inputsOf).map((inputs, i) =>
    chip(
      names[i],
      () => page.visit(inputs),
      FIELDS.every((field) => settings[field] === inputs[field]),
    ),
  );
  return html`<div class="row" role="group" aria-label=${group}>${chips}</div>`;
}
