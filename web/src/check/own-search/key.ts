// The words and the signs that a learner's tree has beside Learn's.

import type { Colour, Language } from "#kit";
import { bilingual, box, html, label, OPS, paint, rails, svg } from "#kit";
import { type KeyEntry, ORIGIN, renderEntries, shapeOf } from "../../learn/scene/key.ts";
import { moveLabel, type Point } from "../../learn/scene/parts.ts";
import { isHarmless, type Story, type StoryNode } from "./story.ts";

export const text = bilingual(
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
    thinned: {
      still: "Not drawn: values seen before or past the goal.",
      stepped: "Seen before or past the goal: shown for one step.",
    },
    strays: "Not drawn: moves from values that were never reached.",
    describe: (rows: string) => `The values that your code has kept, level by level: ${rows}.`,
  },
  {
    looks: { waiting: "저장", done: "탐색함", skipped: "이미 봤거나 범위 밖", dropped: "버림", again: "또 탐색함" },
    copy: "2번째 저장",
    path: "최단 경로",
    missed: "놓침",
    rounded: "나머지를 버린 몫",
    thinned: {
      still: "이미 봤거나 범위 밖인 수는 생략했어요.",
      stepped: "이미 봤거나 범위 밖인 수는 그 단계에서만 보여요.",
    },
    strays: "도달한 적 없는 수에서 한 연산은 생략했어요.",
    describe: (rows) => `내 코드가 저장한 수를 깊이별로 그린 그림: ${rows}.`,
  },
);

export const band = (path: string, colour: Colour): unknown =>
  svg`<path d=${path} stroke=${paint(colour)} stroke-width="20" stroke-linecap="round" opacity="0.17" />`;

export const badge = (at: Point, count: number, size = 11): unknown => [
  box(at, size * (0.8 + 0.6 * String(count).length), size * 1.4, { fill: "text", stroke: "panel" }),
  label(at, String(count), { size, colour: "background", weight: 700 }),
];

/** For those nodes. The note says what was left out for want of room. */
export function renderKey(story: Story, nodes: StoryNode[], note: string, language: Language): unknown {
  const t = text[language];
  const n = String(story.trace.testCase[2]);
  const has = (holds: (node: StoryNode) => boolean, entry: KeyEntry): KeyEntry[] => (nodes.some(holds) ? [entry] : []);
  const look = (name: keyof typeof t.looks): KeyEntry => [shapeOf(name), t.looks[name]];
  const entries = [
    ...OPS.map((op): KeyEntry => [rails("M-20 0h38", op, 2.6), moveLabel(op, n, story.backward)]),
    ...has(({ onPath }) => onPath, [band("M-10 0h20", "accent"), t.path]),
    ...[look("waiting"), look("done")],
    ...has(isHarmless, look("skipped")),
    ...has((node) => node.fate !== "kept" && node.fate !== "open" && !isHarmless(node), look("dropped")),
    ...has(({ isRounded }) => isRounded, [label(ORIGIN, "≈", { size: 30, colour: "danger" }), t.rounded]),
    ...has(({ copy }) => copy > 1, [badge(ORIGIN, 2, 22), t.copy]),
    ...has(({ isRepeat }) => isRepeat, look("again")),
  ];
  const notes = [note, story.hasStrays && t.strays].filter(Boolean).join(" ");
  return [renderEntries(language, entries), notes && html`<small class="note">${notes}</small>`];
}
