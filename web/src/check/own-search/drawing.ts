// A learner's run as the tree that Learn draws, with the shortest path showing through.

import type { TemplateResult } from "lit";
import { figure, grouped, html, type Language, nothing, rails, svg, type TreeNode } from "#kit";
import type { Area, Look, Point } from "../../learn/scene/parts.ts";
import { moveLabel, ring, tag, valueNode, widthOf, words } from "../../learn/scene/parts.ts";
import { paintTree, treeFits, widthsOf } from "../../learn/scene/tree.ts";
import { naturalHeight, widestRow } from "../../learn/scene/tree-layout.ts";
import { badge, band, renderKey, text } from "./key.ts";
import { isHarmless, type Story, type StoryNode } from "./story.ts";

const ZOOMS = [1.3, 1.15];
/** A still picture keeps to this height as far as its rows allow. */
const HEIGHT = 340;
const MOST_DESCRIBED = 60;

export interface SearchView {
  language: Language;
  step: number;
  showsMiss: boolean;
  go?(step: number): void;
}

/** Those of the story's nodes, as Learn lays them out. */
function treeOf(nodes: StoryNode[], story: Story): TreeNode[] {
  const places = new Map(nodes.map((node, i) => [node, i]));
  return nodes.map(({ text: value, op, parent, madeAt, onPath, isAhead }) => {
    const [pushedAt, place] = [isAhead ? 0 : madeAt, places.get(story.nodes[parent]) ?? -1];
    return { value, count: "0", op, parent: place, pushedAt, takenAt: -1, onPath };
  });
}

/** The value that the run is at, the one that it made last, and those that led there. */
function atHand({ nodes }: Story, step: number): StoryNode[] {
  // The root is the first of all to be made, and to be taken.
  const latest = (time: "madeAt" | "takenAt"): StoryNode =>
    nodes.reduce((last, node) => (last[time] <= node[time] && node[time] <= step ? node : last));
  const [made, taken] = [latest("madeAt"), latest("takenAt")];
  const hand = [taken.takenAt > made.madeAt ? taken : (nodes[made.parent] ?? made), made];
  for (let node = nodes[hand[0].parent]; node; node = nodes[node.parent]) hand.push(node);
  return hand;
}

function lookOf(node: StoryNode, step: number, current?: StoryNode): Look {
  if (node.madeAt > step) return "unmade";
  if (node.fate !== "kept") return isHarmless(node) ? "skipped" : "dropped";
  if (node.takenAt > step) return "waiting";
  return node.isRepeat ? "again" : node === current ? "current" : "done";
}

function described(nodes: StoryNode[], step: number): string {
  const rows: string[][] = [];
  const kept = nodes.filter(({ fate, madeAt }) => fate === "kept" && madeAt <= step).slice(0, MOST_DESCRIBED);
  for (const { depth, text: value } of kept) rows[depth] = [...(rows[depth] ?? []), value];
  return rows.map((row) => row.join(", ")).join("; ");
}

/** In a room with no height it is a still picture, as high as it needs to be. */
export function renderSearch(story: Story, view: SearchView, room: { width: number; height?: number }): TemplateResult {
  const { language, showsMiss, go, step } = view;
  const [t, common, [x, y, n]] = [text[language], words[language], story.trace.testCase];
  const isStill = room.height === undefined;
  const all = story.nodes.filter(({ madeAt, isAhead }) => isAhead || (isStill ? madeAt <= step : madeAt < Infinity));
  const whole = treeOf(all, story);
  const { gutter, pitch } = widthsOf(whole, common);
  // Where a row would not fit, what was turned away for a plain reason shows only in its own step.
  const isThinned = all.some(isHarmless) && gutter + pitch * widestRow(whole) > room.width;
  const lasts = (node: StoryNode): boolean => !isThinned || !isHarmless(node);
  const nodes = all.filter((node) => lasts(node) || (node.madeAt === step && !isStill));
  const tree = isThinned ? treeOf(nodes, story) : whole;

  const missed = showsMiss ? nodes.find(({ isMissed }) => isMissed) : undefined;
  const hand = isStill ? [] : atHand(story, step);
  const inPlay = [...hand, ...nodes.filter(({ isAhead, isRepeat }) => isAhead || (isStill && isRepeat))];
  const isAstray = story.deeds.get(story.stops.findLast((stop) => stop <= step) ?? -1)?.[0].isStray;
  let name: unknown;
  const edge = (i: number, path: string, middle: Point): unknown => {
    const node = nodes[i];
    const isNew = node.madeAt === step && !isStill;
    const opacity = isNew || node.onPath ? 1 : node.fate === "kept" ? 0.6 : 0.25;
    const move = moveLabel(node.op, String(n), story.backward, true);
    if (node === missed) name = tag(middle, `${move} ${t.missed}`, "danger");
    const made = [rails(path, node.op, isNew ? 2 : 1.2, opacity), node.isRounded ? tag(middle, "≈", "danger") : ""];
    return [node.onPath ? band(path, node === missed ? "danger" : "accent") : "", node.madeAt <= step ? made : ""];
  };
  const node = (i: number, at: Point): unknown => {
    const { madeAt, copy, value } = nodes[i];
    const digits = grouped(nodes[i].text).replace("-", "−");
    const press = go && madeAt < Infinity ? (): void => go(madeAt) : undefined;
    return svg`<g class=${press ? "pressable" : ""} @click=${press}>
      ${value === (story.backward ? x : y) ? ring(at, digits) : ""}
      ${valueNode(at, digits, lookOf(nodes[i], step, isAstray ? undefined : hand[0]))}
      ${madeAt <= step && copy > 1 ? badge({ x: at.x + widthOf(digits) / 2 - 3, y: at.y - 12 }, copy) : ""}
    </g>`;
  };

  const { width, height = Math.max(naturalHeight(tree, 44), Math.min(HEIGHT, naturalHeight(tree, 68))) } = room;
  const areaAt = (scale: number): Area => ({ top: 2, width: width / scale, height: height / scale - 2 });
  const zoom = ZOOMS.find((one) => treeFits(tree, areaAt(one), common)) ?? 1;
  const places = inPlay.map((one) => nodes.indexOf(one)).filter((place) => place >= 0);
  const painted = paintTree(tree, step, [...places, 0], areaAt(zoom), common, { edge, node });
  const body = svg`<g transform="scale(${zoom})">${[painted.under, painted.nodes, name]}</g>`;
  return html`<div class="own-search">
    <div class="graph" style=${isStill ? `height: ${height}px` : nothing}>
      ${width > 0 ? figure({ width, height, body }, t.describe(described(nodes, step))) : nothing}
    </div>
    ${renderKey(story, all.filter(lasts), isThinned ? t.thinned[isStill ? "still" : "stepped"] : "", language)}
  </div>`;
}
