// What Practice says and draws about an attempt.

import type { TemplateResult } from "lit";
import {
  type Attempt,
  anew,
  drawPath,
  figure,
  html,
  moveText,
  nothing,
  opLabel,
  pairWidth,
  pathText,
  type Review,
  type Screen,
  type Solved,
  type Step,
} from "#kit";
import { text } from "./text.ts";

export interface Reviewed {
  screen: Screen;
  solved: Solved;
  attempt: Attempt;
  review: Review;
  over: boolean;
}

/** `times` is how many additions the first button makes. */
export function progress({ screen, solved, review }: Reviewed, wantsHint: boolean, times: string): TemplateResult {
  const t = text[screen.language];
  const { value, used, extra, hint, steps } = review;
  const judged = (steps.length > 0 && !screen.practice.judgeLater) || (wantsHint && !hint);
  const judgement = extra === "0" ? t.onTrack : extra === "-1" ? t.dead : t.costs(extra);
  const run = times !== "1" && times === hint?.times ? t.runIsSet(!screen.isCompact) : "";
  return html`<p><b>${t.position(value, solved.y, used)}</b></p>
    ${judged ? html`<p class=${extra === "0" ? "good" : "bad"}>${judgement}</p>` : nothing}
    ${wantsHint && hint ? html`<p>${t.suggestion(moveText(hint, solved.n, screen.language))} ${run}</p>` : nothing}`;
}

export function outcome({ screen: { language }, solved, attempt, review }: Reviewed): TemplateResult {
  const t = text[language];
  const { y, n } = solved;
  const { value, used, best, steps, firstLoss, atY } = review;
  const loss = steps[firstLoss];
  const read =
    attempt.pasted === true ? html`<p class="note read">${t.readAs} ${pathText(solved, steps, language)}</p>` : nothing;
  if (value === y && !loss) return html`<p class="good"><b>${t.perfect(used)}</b></p>${read}`;
  const result = value === y ? t.longer(used, best) : atY === "-1" ? t.missed(best) : t.passed(atY, best);
  return html`<p><b>${result}</b></p>
    ${loss && loss.from !== y ? html`<p class="bad">${t.lost(loss.from, opLabel(loss.op, n))}</p>` : nothing}${read}`;
}

/** What was read of a path before it was refused. */
export function readUpTo({ screen: { language }, solved }: Reviewed, steps: Step[]): unknown {
  if (steps.length === 0) return nothing;
  return html`<p class="note read">${text[language].readSoFar} ${anew(pathText(solved, steps, language))}</p>`;
}

/** A finished path that is not a shortest one gets one beside it. */
export function drawings({ screen, solved, review, over }: Reviewed): TemplateResult {
  const { language, drawingWidth, practice } = screen;
  const t = text[language];
  const draw = (steps: Step[], width: number, marked: number): TemplateResult => {
    const ahead = steps === review.steps && !review.ended ? [{ to: solved.y, label: "?", note: "" }] : [];
    const drawing = drawPath(solved, [...steps, ...ahead], language, width, {
      marked,
      notes: { [marked]: t.offCourse },
    });
    return html`<div class="canvas">${figure(drawing, pathText(solved, steps, language))}</div>`;
  };
  const isShortest = review.value === solved.y && review.firstLoss < 0;
  if (!over || isShortest) return draw(review.steps, drawingWidth, practice.judgeLater ? -1 : review.firstLoss);
  const width = pairWidth(drawingWidth);
  return html`<div class="pair">
    <figure class="stack"><figcaption>${t.yours}</figcaption>${draw(review.steps, width, review.firstLoss)}</figure>
    <figure class="stack"><figcaption>${t.nearest}</figcaption>${draw(review.nearest, width, -1)}</figure>
  </div>`;
}
