import { grouped, label, paint, svg } from "#kit";
import type { Watched } from "../watch.ts";
import { type Area, caption, SMALL, type Words } from "./parts.ts";

const LEAST_CHART = 58;
const STRIP = 46;

/** `body` draws in a square of 100, which is stretched to the plot. The words keep their size. */
function chart(
  { top, width, height }: Area,
  title: string,
  note: string,
  [from, to]: number[],
  body: unknown,
): unknown {
  const [plotTop, bottom] = [top + 16, top + height - 17];
  const end = (x: number, value: number): unknown =>
    label({ x, y: bottom + 8 }, grouped(value), {
      size: SMALL,
      colour: "muted",
      weight: 500,
      anchor: x ? "end" : "start",
    });
  return svg`<g class="chart">
    ${caption(top, width, title, note)}
    <g transform="translate(0 ${plotTop}) scale(${width / 100} ${(bottom - plotTop) / 100})">${body}</g>
    <path d="M0 ${bottom}h${width}" stroke=${paint("border")} />${end(0, from)}${end(width, to)}
  </g>`;
}

/** What a run too large to draw has done up to this step, in as many charts as fit. */
export function drawSummary({ recording, frame }: Watched, area: Area, t: Words): unknown {
  const { levels, levelWidth, coverage, rangeWidth } = frame;
  const [low, high] = [Number(frame.low), Number(frame.high)];
  const tallest = Math.max(...levels);
  const slots = Math.max(levels.length, 12);
  const bars = levels.map((pushes, i) => {
    const height = pushes && Math.max(2, (100 * pushes) / tallest);
    return svg`<rect x=${(100 * i) / slots} y=${100 - height} width=${85 / slots} height=${height}
      fill=${paint("accent")} />`;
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
    <path d="M${points.join("L")}" fill="none" stroke=${paint("muted")} stroke-dasharray="3 3"
      vector-effect="non-scaling-stroke" />
    <path d="M0 100L${past.join("L")}z" fill=${paint("accent")} opacity="0.55" />`;

  const binWidth = (100 * rangeWidth) / (high - low + 1);
  const cells = coverage.map((pushes, i) => {
    const share = pushes && Math.min(1, 0.2 + (0.8 * pushes) / rangeWidth);
    return svg`<rect x=${i * binWidth} width=${Math.min(binWidth, 100 - i * binWidth)} height="100"
      fill=${paint("accent")} opacity=${share} shape-rendering="crispEdges" />`;
  });

  const hasStrip = area.height >= 2 * LEAST_CHART + STRIP;
  const count = Math.min(2, Math.floor(area.height / LEAST_CHART));
  const height = (area.height - (hasStrip ? STRIP : 0)) / count;
  const slice = (i: number): Area => ({ ...area, top: area.top + i * height, height });
  return [
    count > 0 ? chart(slice(0), t.levels(levelWidth), t.peakOf(tallest), [0, slots * levelWidth - 1], bars) : "",
    count > 1 ? chart(slice(1), t.sizes, t.peakOf(recording.peak), [0, recording.lastStep], sizes) : "",
    hasStrip ? chart({ ...slice(2), height: STRIP }, t.coverage, "", [low, high], cells) : "",
  ];
}
