// A learner's run as the tree that Learn draws, with the shortest path showing through.

import type { TemplateResult } from "lit";
import type { Colour, Language, TreeNode } from "#kit";
import { bilingual, box, figure, grouped, html, label, nothing, OPS, paint, rails, svg } from "#kit";
import { type KeyEntry, ORIGIN, renderEntries, shapeOf } from "../../learn/scene/key.ts";
import { type Look, moveLabel, type Point, ring, tag, valueNode, widthOf, words } from "../../learn/scene/parts.ts";
import { paintTree, treeFits, widthsOf } from "../../learn/scene/tree.ts";
import { naturalHeight, widestRow } from "../../learn/scene/tree-layout.ts";
import type { Story, StoryNode } from "./story.ts";

const ZOOMS = [1.3, 1.15];
/** A still picture keeps to this height as far as its rows allow. */
const HEIGHT = 340;

const text = bilingual(
  {
    looks: {
      waiting: "kept",
      done: "went on",
      skipped: "seen or past the goal",
      dropped: "not kept",
      again: "went on again",
    },
    copy: "kept a 2nd time",
    path: "shortest path",
    missed: "missed",
    rounded: "rounded down",
    noRoom: "Not drawn: values seen before or past the goal.",
    strays: "Not drawn: moves from values that were never reached.",
    describe: (rows: string) => `The values that your code has kept, level by level: ${rows}.`,
  },
  {
    looks: { waiting: "저장", done: "탐색함", skipped: "이미 봤거나 범위 밖", dropped: "버림", again: "또 탐색함" },
    copy: "2번째 저장",
    path: "최단 경로",
    missed: "놓침",
    rounded: "나머지를 버린 몫",
    noRoom: "이미 봤거나 범위 밖인 수는 생략했어요.",
    strays: "도달한 적 없는 수에서 한 연산은 생략했어요.",
    describe: (rows) => `내 코드가 저장한 수를 깊이별로 그린 그림: ${rows}.`,
  },
);

export interface SearchView {
  language: Language;
  position: number;
  showsMiss: boolean;
  go?(step: number): void;
}

const band = (path: string, colour: Colour): unknown =>
  svg`<path d=${path} stroke=${paint(colour)} stroke-width="20" stroke-linecap="round" opacity="0.17" />`;

const badge = (at: Point, count: number, size = 11): unknown => [
  box(at, size * (0.8 + 0.6 * String(count).length), size * 1.4, { fill: "text", stroke: "panel" }),
  label(at, String(count), { size, colour: "background", weight: 700 }),
];

const isHarmless = ({ fate, onPath }: StoryNode): boolean => !onPath && (fate === "outside" || fate === "seen");

/** Those nodes, as Learn lays them out. The shortest path is there from the start. */
function treeOf(nodes: StoryNode[], all: StoryNode[]): TreeNode[] {
  const places = new Map(nodes.map((node, i) => [node, i]));
  return nodes.map(({ text: value, op, parent, madeAt, onPath }) => {
    const [pushedAt, place] = [onPath ? 0 : madeAt, places.get(all[parent]) ?? -1];
    return { value, count: "0", op, parent: place, pushedAt, takenAt: -1, onPath };
  });
}

function keyOf({ backward, trace }: Story, nodes: StoryNode[], language: Language): KeyEntry[] {
  const t = text[language];
  const has = (holds: (node: StoryNode) => boolean, entry: KeyEntry): KeyEntry[] => (nodes.some(holds) ? [entry] : []);
  const look = (name: keyof typeof t.looks): KeyEntry => [shapeOf(name), t.looks[name]];
  return [
    ...OPS.map((op): KeyEntry => [rails("M-20 0h38", op, 2.6), moveLabel(op, String(trace.testCase[2]), backward)]),
    ...has(({ onPath }) => onPath, [band("M-10 0h20", "accent"), t.path]),
    ...[look("waiting"), look("done")],
    ...has(isHarmless, look("skipped")),
    ...has((node) => node.fate !== "kept" && node.fate !== "open" && !isHarmless(node), look("dropped")),
    ...has(({ isRounded }) => isRounded, [label(ORIGIN, "≈", { size: 30, colour: "danger" }), t.rounded]),
    ...has(({ copy }) => copy > 1, [badge(ORIGIN, 2, 22), t.copy]),
    ...has(({ isRepeat }) => isRepeat, look("again")),
  ];
}

/** In a room with no height it is a still picture, as high as it needs to be. */
export function renderSearch(story: Story, view: SearchView, room: { width: number; height?: number }): TemplateResult {
  const { language, showsMiss, go, position: step } = view;
  const [t, common, [x, y, n]] = [text[language], words[language], story.trace.testCase];
  const [all, isStill] = [story.nodes, room.height === undefined];
  // Where a row would not fit, what was turned away for a plain reason shows only in its own step.
  const whole = all.filter(({ madeAt, onPath }) => onPath || madeAt <= (isStill ? step : story.trace.steps.length));
  const { gutter, pitch } = widthsOf(treeOf(whole, all), common);
  const hasRoom = gutter + pitch * widestRow(treeOf(whole, all)) <= room.width;
  const nodes = whole.filter((node) => hasRoom || !isHarmless(node) || node.madeAt === step);
  const tree = treeOf(nodes, all);

  const made = nodes.filter(({ madeAt }) => madeAt <= step);
  const latest = (when: (node: StoryNode) => number): StoryNode =>
    made.reduce((last, node) => (when(node) <= step && !(when(last) <= step && when(last) > when(node)) ? node : last));
  const [newest, taken] = [latest(({ madeAt }) => madeAt), latest(({ takenAt }) => takenAt)];
  const current = taken.takenAt > newest.madeAt ? taken : (all[newest.parent] ?? newest);
  const missed = showsMiss ? nodes.find(({ isMissed }) => isMissed) : undefined;
  const inPlay = isStill ? [all[missed?.parent ?? 0], missed] : [current, newest];
  for (let node = all[current.parent]; node && !isStill; node = all[node.parent]) inPlay.push(node);
  inPlay.push(...nodes.filter(({ onPath }) => onPath), ...(isStill ? nodes.filter(({ isRepeat }) => isRepeat) : []));

  const lookOf = (node: StoryNode): Look => {
    if (node.madeAt > step) return "unmade";
    if (node.fate !== "kept") return isHarmless(node) ? "skipped" : "dropped";
    if (node.takenAt > step) return "waiting";
    return node.isRepeat ? "again" : node === current && !isStill ? "current" : "done";
  };
  const { width, height = Math.max(naturalHeight(tree, 44), Math.min(HEIGHT, naturalHeight(tree, 68))) } = room;
  const areaAt = (zoom: number): Parameters<typeof treeFits>[1] => ({
    top: 2,
    width: width / zoom,
    height: height / zoom - 2,
  });
  const zoom = ZOOMS.find((one) => treeFits(tree, areaAt(one), common)) ?? 1;
  const places = new Map(nodes.map((node, i) => [node, i]));
  let name: unknown;
  const { under, nodes: shapes } = paintTree(
    tree,
    step,
    inPlay.flatMap((node) => (node && places.get(node)) ?? []),
    areaAt(zoom),
    common,
    {
      edge(i, path, middle) {
        const node = nodes[i];
        const isNew = node.madeAt === step && !isStill;
        if (node === missed)
          name = tag(middle, `${moveLabel(node.op, String(n), story.backward, true)} ${t.missed}`, "danger");
        const opacity = isNew || node.onPath ? 1 : node.fate === "kept" ? 0.6 : 0.25;
        return [
          node.onPath ? band(path, node === missed ? "danger" : "accent") : "",
          node.madeAt > step ? "" : rails(path, node.op, isNew ? 2 : 1.2, opacity),
          node.isRounded && node.madeAt <= step ? tag(middle, "≈", "danger") : "",
        ];
      },
      node(i, at) {
        const node = nodes[i];
        const [digits, isMade] = [grouped(node.text).replace("-", "−"), node.madeAt <= step];
        const isPressable = go && node.madeAt < Infinity;
        const corner = { x: at.x + widthOf(digits) / 2 - 3, y: at.y - 12 };
        return svg`<g data-step=${isPressable ? node.madeAt : nothing} @click=${() => isPressable && go(node.madeAt)}>
          ${node.value === (story.backward ? x : y) ? ring(at, digits, "accent") : ""}
          ${valueNode(at, digits, lookOf(node))}${isMade && node.copy > 1 ? badge(corner, node.copy) : ""}
        </g>`;
      },
    },
  );
  const rows: string[][] = [];
  const depths = new Map<StoryNode, number>();
  for (const node of made.filter(({ fate }) => fate === "kept").slice(0, 60)) {
    const depth = (depths.get(all[node.parent]) ?? -1) + 1;
    depths.set(node, depth);
    rows[depth] = [...(rows[depth] ?? []), node.text];
  }
  const body = svg`<g transform="scale(${zoom})">${[under, shapes, name]}</g>`;
  const hasStrays = Number(story.trace.search?.moves.length) > all.filter(({ move }) => move >= 0).length;
  const notes = [!hasRoom && whole.some(isHarmless) && t.noRoom, hasStrays && t.strays].filter(Boolean).join(" ");
  const description = t.describe(rows.map((row) => row.join(", ")).join("; "));
  return html`<div class="own-search">
    <div class="graph" style=${isStill ? `height: ${height}px` : nothing}>
      ${width > 0 ? figure({ width, height, body }, description) : nothing}
    </div>
    ${renderEntries(language, keyOf(story, hasRoom ? whole : whole.filter((node) => !isHarmless(node)), language))}
    ${notes && html`<small class="note">${notes}</small>`}
  </div>`;
}
