// What the searches that have ended found, and the right path where none of them found it.

import type { TemplateResult } from "lit";
import { drawPath, enlarged, figure, html, nothing, pairWidth, pathText, resultFigure, type Screen } from "#kit";
import { type Contest, costOf, verdictOf } from "./contest.ts";
import { lessons } from "./lessons.ts";
import { words } from "./scene/parts.ts";
import { text } from "./text.ts";
import { hasEnded, type Watched } from "./watch.ts";

export function renderPaths({ language, drawingWidth }: Screen, watched: Watched[], contest: Contest): unknown {
  const t = text[language];
  const { solved, isOver, lowest, costs } = contest;
  const ended = watched.filter(hasEnded);
  const finished = ended.filter(({ recording }) => recording.finished);
  const verdicts = ended.map((one) => verdictOf(one, contest));
  const isCorrected = isOver && !lowest && verdicts.includes("wrong") && !verdicts.includes("right");
  const width = finished.length > 1 || isCorrected ? pairWidth(drawingWidth) : drawingWidth;
  const nameOf = ({ traits }: Watched): string => lessons[language][traits.id].name;
  const pane = (caption: string, content: unknown): TemplateResult =>
    html`<figure class="stack"><figcaption>${caption}</figcaption><div class="canvas">${content}</div></figure>`;
  const panes = finished.map((one) => {
    const { answer, path } = one.recording;
    const notes = lowest ? path.map((step) => words[language].cost(costOf([step], costs))) : [];
    const drawing = enlarged(drawPath(solved, path, language, width, { notes }), width);
    const description = pathText(solved, path, language) + (lowest ? ` (${notes.join(" + ")})` : "");
    const found = answer === "-1" ? t.noPath : figure(drawing, description);
    return pane(watched.length > 1 ? t.foundBy(nameOf(one)) : t.found, found);
  });
  if (isCorrected) panes.push(pane(t.shortest, resultFigure(solved, language, width, Infinity)));
  const totals = ended.map(
    (one) => html`<p class="note totals">${nameOf(one)}: ${t.totals(one.recording.pushes, one.recording.work)}</p>`,
  );
  const loser = isOver && ended[verdicts.indexOf("costlier")];
  const why = loser && lowest && t.ignoresCosts(nameOf(loser), costOf(loser.recording.path, costs), lowest);
  return [
    why ? html`<p class="bad">${why}</p>` : nothing,
    panes.length > 0 ? html`<div class="pair">${panes}</div>` : nothing,
    totals,
  ];
}
