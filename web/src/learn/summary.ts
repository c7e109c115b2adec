import type { TemplateResult } from "lit";
import { type Frame, grouped, html, paint, type Recording, svg } from "#kit";
import type { Text } from "./text.ts";

/** The plots stretch to their box; their words are HTML, so they keep their size. */
function chart(title: string, note: string, [from, to]: number[], body: unknown, kind = ""): TemplateResult {
  return html`<figure class="chart ${kind}">
    <figcaption><span>${title}</span><span>${note}</span></figcaption>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${body}</svg>
    <p class="note"><span>${grouped(from)}</span><span>${grouped(to)}</span></p>
  </figure>`;
}

/** What a run too large to draw has done up to this frame. */
export function summary(recording: Recording, frame: Frame, t: Text): TemplateResult {
  const { levels, levelWidth, coverage, rangeWidth } = frame;
  const [low, high] = [Number(frame.low), Number(frame.high)];
  const tallest = Math.max(...levels);
  const slots = Math.max(levels.length, 12);
  const bars = levels.map((pushes, i) => {
    const height = pushes && Math.max(2, (100 * pushes) / tallest);
    return svg`<rect x=${(100 * i) / slots} y=${100 - height} width=${85 / slots} height=${height} fill=${paint("accent")} />`;
  });

  const point = (step: number, size: number): string =>
    `${(100 * step) / (recording.lastStep || 1)} ${100 - (98 * size) / recording.peak}`;
  const points = recording.sizes.map((size, i) => point(i * recording.stride, size));
  const past = [
    ...points.slice(0, Math.floor(frame.step / recording.stride) + 1),
    point(frame.step, frame.size),
    point(frame.step, 0),
  ];
  const sizes = svg`
    <path d="M${points.join("L")}" fill="none" stroke=${paint("muted")} stroke-dasharray="3 3" vector-effect="non-scaling-stroke" />
    <path d="M0 100L${past.join("L")}z" fill=${paint("double")} opacity="0.75" />`;

  const binWidth = (100 * rangeWidth) / (high - low + 1);
  const cells = coverage.map((pushes, i) => {
    const share = pushes && Math.min(1, 0.2 + (0.8 * pushes) / rangeWidth);
    return svg`<rect x=${i * binWidth} width=${binWidth} height="100" fill=${paint("add")} opacity=${share} shape-rendering="crispEdges" />`;
  });

  return html`<div class="charts">
    ${chart(t.levels(levelWidth), t.peakOf(tallest), [0, slots * levelWidth - 1], bars)}
    ${chart(t.sizes, t.peakOf(recording.peak), [0, recording.lastStep], sizes)}
    ${chart(t.coverage, "", [low, high], cells, "strip")}
  </div>`;
}
