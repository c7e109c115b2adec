import { html, nothing, type TemplateResult } from "lit";
import type { Solved } from "../engine/methods.ts";
import { bilingual, grouped, type Language } from "../language/language.ts";
import { resultText, workingText } from "../language/wording.ts";
import { anew } from "./anew.ts";
import { type Drawing, enlarged, figure } from "./figure.ts";
import { drawPath } from "./path.ts";
import { drawReason, SHOWN_PRODUCTS } from "./reason.ts";

const text = bilingual(
  { working: "Show the working", all: (count: number) => `Show all ${grouped(count)} products` },
  { working: "계산 과정 보기", all: (count) => `${grouped(count)}개 모두 보기` },
);

/** The shortest path, or the reason why there is none. */
export function drawResult(solved: Solved, language: Language, width: number, allProducts = false): Drawing {
  return solved.reason
    ? drawReason(solved, solved.reason, language, width, allProducts)
    : drawPath(solved, solved.steps, language, width);
}

/** The fold of the working behind -1, where a setting keeps it. */
interface Working {
  shown: string | null;
  show(shown: string | null): void;
}

/** A small drawing grows to that height, as far as the width allows. */
export function resultFigure(
  solved: Solved,
  language: Language,
  width: number,
  height = 0,
  working?: Working,
): TemplateResult {
  const { reason } = solved;
  const t = text[language];
  const description = resultText(solved, language);
  const [isOpen, isAll] = [working?.shown === "1" || working?.shown === "all", working?.shown === "all"];
  const drawing = figure(enlarged(drawResult(solved, language, width, isAll), width, height), description);
  if (!reason) return drawing;
  const lead = workingText(solved, reason, language);
  const onToggle = ({ target }: Event): void => {
    if ((target as HTMLDetailsElement).open !== isOpen) working?.show(isOpen ? null : "1");
  };
  const count = reason.products.length;
  const rest = html`<button class="chip" aria-pressed=${isAll}
    @click=${() => working?.show(isAll ? "1" : "all")}>${t.all(count)}</button>`;
  const folded = html`<details class="working" ?open=${isOpen} @toggle=${onToggle}>
    <summary>${t.working}</summary>
    <div class="stack">
      <p class="note">${anew(lead)}</p>${drawing}${working && count > SHOWN_PRODUCTS ? rest : nothing}
    </div>
  </details>`;
  return html`<p class="reason">${anew(description)}</p>${lead ? folded : drawing}`;
}
