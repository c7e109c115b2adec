import { html, nothing, type TemplateResult } from "lit";
import type { Solved } from "../engine/methods.ts";
import type { Language } from "../language/language.ts";
import { resultText } from "../language/wording.ts";
import { anew } from "./anew.ts";
import { type Drawing, figure } from "./figure.ts";
import { drawPath } from "./path.ts";
import { drawReason } from "./reason.ts";

/** The shortest path, or the reason why there is none. */
export function drawResult(solved: Solved, language: Language, width: number, allProducts = false): Drawing {
  return solved.reason
    ? drawReason(solved, solved.reason, language, width, allProducts)
    : drawPath(solved, solved.steps, language, width);
}

export function resultFigure(solved: Solved, language: Language, width: number, allProducts = false): TemplateResult {
  const description = resultText(solved, language);
  return html`
    ${solved.reason ? html`<p class="reason">${anew(description)}</p>` : nothing}
    ${figure(drawResult(solved, language, width, allProducts), description)}`;
}
