// One step of one search as a drawing. The stage, the picture and the GIF all come from here.

import { type Drawing, grouped, type Language, label, legend, legendWidth, MOST_ZOOM, OPS, svg, textWidth } from "#kit";
import type { Watched } from "../watch.ts";
import { arrayHeight, drawArray } from "./array.ts";
import { drawMove, MOVE_HEIGHT } from "./move.ts";
import { type Area, moveLabel, SMALL, type Words, words } from "./parts.ts";
import { drawHolder, drawTable, HOLDER_HEIGHT, TABLE_HEIGHT } from "./strips.ts";
import { drawSummary } from "./summary.ts";
import { drawTree, treeFits } from "./tree.ts";
import { naturalHeight } from "./tree-layout.ts";

const HEAD = 22;
/** The table gives way before the main picture gets lower than this. The queue or the stack never does. */
const LEAST_MAIN = 125;
/** With less, there is only this step's move. */
const LEAST_TREE = 80;
/** One row of DP's array, which goes before the move. */
const LEAST_ARRAY = 70;
const MOST_ARRAY_CELLS = 200;
/** A small tree or array is enlarged by the first of these that its room allows. */
const ZOOMS = [MOST_ZOOM, 1.45, 1.3, 1.15];

function kindOf({ traits, recording, frame }: Watched): "array" | "tree" | "summary" {
  if (traits.holder === "table") return Number(frame.high) - Number(frame.low) < MOST_ARRAY_CELLS ? "array" : "summary";
  return recording.tree.length > 0 ? "tree" : "summary";
}

function stripsOf(watched: Watched): [height: number, draw: typeof drawHolder][] {
  const { holder, marks } = watched.traits;
  const strips: ReturnType<typeof stripsOf> = [];
  if (holder !== "table" && holder !== "none") strips.push([HOLDER_HEIGHT, drawHolder]);
  if (marks !== "never" && !watched.hidesSeen && kindOf(watched) !== "array") strips.push([TABLE_HEIGHT, drawTable]);
  return strips;
}

const total = (strips: ReturnType<typeof stripsOf>): number => strips.reduce((sum, [height]) => sum + height, 0);

/** What it needs to fold no row and leave no strip out. It is the same for every step of a run. */
export function sceneHeight(watched: Watched, width: number): number {
  const main = {
    tree: () => naturalHeight(watched.recording.tree),
    array: () => MOVE_HEIGHT + arrayHeight(watched, width),
    summary: () => 290,
  };
  return HEAD + 6 + Math.max(LEAST_MAIN, main[kindOf(watched)]()) + total(stripsOf(watched));
}

export function drawScene(watched: Watched, language: Language, width: number, height: number): Drawing {
  const t = words[language];
  const strips = stripsOf(watched);
  if (strips.at(-1)?.[1] === drawTable && height - HEAD - total(strips) < LEAST_MAIN) strips.pop();
  const bottom = height - total(strips);
  const kind = kindOf(watched) === "tree" && bottom - HEAD < LEAST_TREE ? "summary" : kindOf(watched);
  const hasMove = kind === "summary" || (kind === "array" && bottom - HEAD - MOVE_HEIGHT >= LEAST_ARRAY);
  const top = HEAD + (hasMove ? MOVE_HEIGHT : 0);
  const areaAt = (zoom: number): Area => ({ top: top / zoom, width: width / zoom, height: (bottom - top - 2) / zoom });
  const fits = (area: Area): boolean =>
    kind === "tree"
      ? treeFits(watched.recording.tree, area, t)
      : kind === "array" && arrayHeight(watched, area.width) <= area.height;
  const zoom = ZOOMS.find((one) => fits(areaAt(one))) ?? 1;
  const main = { tree: drawTree, array: drawArray, summary: drawSummary }[kind];
  return {
    width,
    height,
    body: [
      head(watched, width, t),
      hasMove ? drawMove(watched, HEAD, width, t) : "",
      svg`<g transform="scale(${zoom})">${main(watched, areaAt(zoom), t)}</g>`,
      strips.map(([, draw], i) => draw(watched, bottom + total(strips.slice(0, i)), width, t)),
    ],
  };
}

/** The legend and the target. */
function head({ traits, problem }: Watched, width: number, t: Words): unknown {
  const labels = OPS.map((op) => moveLabel(op, problem.n, traits.backward, true));
  const goal = grouped(traits.backward ? problem.x : problem.y);
  const fits = legendWidth(labels) + 1.1 * textWidth(goal, 14) + textWidth(t.target, SMALL) + 12 < width;
  return [
    legend(labels, { x: 0, y: 9 }),
    fits
      ? label({ x: width - 1.1 * textWidth(goal, 14) - 5, y: 9 }, t.target, {
          size: SMALL,
          colour: "muted",
          anchor: "end",
        })
      : "",
    label({ x: width, y: 9 }, goal, { size: 14, colour: "accent", weight: 800, anchor: "end" }),
  ];
}
