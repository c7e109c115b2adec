// What the pictures of a step have in common.

import {
  type BoxStyle,
  bilingual,
  box,
  type Colour,
  counted,
  type Digits,
  type Frame,
  grouped,
  label,
  type Op,
  opLabel,
  paint,
  svg,
  type Traits,
  type TreeNode,
  textWidth,
} from "#kit";

const TEXT = 14;
/** Nothing in a scene is smaller. */
export const SMALL = 11;
export const BOX = 28;

export interface Point {
  x: number;
  y: number;
}

export interface Area {
  top: number;
  width: number;
  height: number;
}

export const words = bilingual(
  {
    target: "target",
    legend: "Legend",
    looks: { waiting: "waiting", current: "now", done: "done", dropped: "dropped", again: "again", target: "target" },
    shifted: (moved: number) => `Queue: ${counted(moved, "move")} by shift()`,
    ops: (count: Digits | number) => counted(count, "op"),
    row: (depth: number) => (depth ? counted(depth, "op") : "start"),
    cost: (count: Digits) => `cost ${grouped(count)}`,
    holders: {
      queue: "Queue, front first",
      stack: "Stack, top first",
      calls: "Calls in progress, innermost first",
      heap: "Priority queue, cheapest first",
      deque: "Deque, front first",
      table: "",
      none: "",
    },
    size: (size: number) => `size ${grouped(size)}`,
    sorted: "sorted",
    empty: "empty",
    tables: { seen: "seen: distance + 1", visited: "visited", best: "best: the lowest so far" },
    reads: (cell: string) => `reads ${cell}`,
    writes: (cell: string) => `writes ${cell}`,
    adds: (value: string) => `adds ${value}`,
    looksFor: (value: string) => `looks for ${value}`,
    levels: (width: number) => (width === 1 ? "Values per level" : `Values per ${grouped(width)} levels`),
    sizes: "Values waiting, over time",
    coverage: "Part of the range covered",
    peakOf: (peak: number) => `peak ${grouped(peak)}`,
    budget: "out of budget",
  },
  {
    target: "목표",
    legend: "범례",
    looks: { waiting: "대기", current: "처리 중", done: "완료", dropped: "버림", again: "중복", target: "목표" },
    shifted: (moved) => `큐: shift()가 당긴 횟수 ${grouped(moved)}`,
    ops: (count) => `${grouped(count)}번`,
    row: (depth) => (depth ? `${depth}번 만에` : "출발"),
    cost: (count) => `비용 ${grouped(count)}`,
    holders: {
      queue: "큐 (앞부터)",
      stack: "스택 (위부터)",
      calls: "진행 중인 호출 (안쪽부터)",
      heap: "우선순위 큐 (비용이 작은 순)",
      deque: "덱 (앞부터)",
      table: "",
      none: "",
    },
    size: (size) => `크기 ${grouped(size)}`,
    sorted: "정렬함",
    empty: "비어 있음",
    tables: { seen: "seen 배열: 거리 + 1", visited: "visited: 방문 처리한 수", best: "best 배열: 지금까지의 최솟값" },
    reads: (cell) => `${cell} 확인`,
    writes: (cell) => `${cell}에 기록`,
    adds: (value) => `${value} 추가`,
    looksFor: (value) => `${value} 확인`,
    levels: (width) => (width === 1 ? "깊이별 개수" : `깊이별 개수(${grouped(width)}씩 묶음)`),
    sizes: "대기 중인 수의 변화",
    coverage: "탐색한 범위",
    peakOf: (peak) => `최대 ${grouped(peak)}`,
    budget: "시간 초과(예상)",
  },
);

export type Words = (typeof words)["en"];

/** A large n goes by its name, to leave room. */
export function moveLabel(op: Op, n: Digits, backward: boolean, brief = false): string {
  const forward = brief && op === "add" && n.length > 4 ? "+n" : opLabel(op, n);
  return backward ? forward.replace("+", "−").replace("×", "÷") : forward;
}

export const isMove = ({ event }: Frame): boolean => ["push", "seen", "outside", "indivisible"].includes(event);

/** It may go on from one value many times. */
export const repeats = ({ marks, holder }: Traits): boolean => marks === "never" && holder !== "none";

export const timesTaken = (tree: TreeNode[], value: Digits, step: number): number =>
  tree.filter((node) => node.value === value && node.takenAt >= 0 && node.takenAt <= step).length;

/** What a move made. A division that leaves a remainder is shown as the fraction that it is. */
export function nextText({ event, current, next, op }: Frame): string {
  if (event === "indivisible")
    return `${grouped(next.value)}.${op === "double" ? 5 : Number(current.value) % 3 === 1 ? 3 : 7}`;
  if (next.value.length > 9) return next.value.startsWith("-") ? "< 0" : "≥ 10⁹";
  return grouped(next.value).replace("-", "−");
}

export const widthOf = (text: string): number => Math.max(BOX + 4, textWidth(text, TEXT) + 12);

const LOOKS = {
  waiting: { stroke: "accent", dashed: true, ink: "text" },
  current: { fill: "accent", stroke: "accent", ink: "background" },
  done: { dashed: false, ink: "muted" },
  dropped: { stroke: "danger", dashed: true, ink: "danger" },
  skipped: { fill: "panel", dashed: true, ink: "muted" },
  unmade: { fill: "panel", dashed: true, ink: "muted" },
  again: { fill: "danger", stroke: "danger", ink: "background" },
} satisfies Record<string, BoxStyle & { ink: Colour }>;

export type Look = keyof typeof LOOKS;

export function valueNode(at: Point, text: string, look: Look): unknown {
  const width = widthOf(text);
  const strike = `M${at.x - width / 2 + 3} ${at.y + BOX / 2 - 5}l${width - 6} ${10 - BOX}`;
  const isStruck = look === "dropped" || look === "skipped";
  const digits = label(at, text, { size: TEXT, colour: LOOKS[look].ink });
  return svg`<g class="value ${look}">${box(at, width, BOX, LOOKS[look])}${digits}${
    isStruck ? svg`<path d=${strike} stroke=${paint(LOOKS[look].ink)} stroke-width="1.5" opacity="0.7" />` : ""
  }</g>`;
}

function around({ x, y }: Point, text: string, margin: number, stroke: string, fill: string, opacity: number): unknown {
  const [width, height] = [widthOf(text) + 2 * margin, BOX + 2 * margin];
  return svg`<rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${13 + margin}
    fill=${fill} stroke=${stroke} stroke-width="2" opacity=${opacity} />`;
}

/** Only the goal has a ring. */
export const ring = (at: Point, text: string): unknown => around(at, text, 3.5, paint("accent"), "none", 1);

/** It lies under a value that a move has reached again. */
export const glow = (at: Point, text: string, op: Op): unknown => around(at, text, 6, "none", paint(op), 0.3);

/** Text that stays readable over lines. */
export function tag(at: Point, text: string, colour: Colour): unknown {
  return [
    box(at, textWidth(text, 12) + 6, 16, { fill: "panel", stroke: "panel" }),
    label(at, text, { size: 12, colour, weight: 700 }),
  ];
}

export function caption(top: number, width: number, title: string, note = "", colour: Colour = "muted"): unknown {
  const fits = textWidth(title + note, SMALL) * 0.85 + 12 < width;
  return [
    label({ x: 0, y: top + 7 }, title, { size: SMALL, colour: "muted", anchor: "start" }),
    note && fits ? label({ x: width, y: top + 7 }, note, { size: SMALL, colour, anchor: "end" }) : "",
  ];
}
