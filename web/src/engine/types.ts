import type { Step as PublicStep, Strategy } from "../../types/minops.js";

/** A whole number as decimal digits, exact at any size. */
export type Digits = string;
export type Op = PublicStep["op"];

export interface Problem {
  x: Digits;
  y: Digits;
  n: Digits;
}

export interface Step {
  op: Op;
  times: Digits;
  from: Digits;
  to: Digits;
}

export type Product = [doubles: number, triples: number, value: Digits, remainder: Digits];

export interface Reason {
  code: "x-above-y" | "no-matching-remainder";
  remainder: Digits;
  products: Product[];
}

export interface Solved extends Problem {
  ops: Digits;
  pathCount: number;
  path: number;
  steps: Step[];
  reason: Reason | null;
  /** Whether the judge could ask this input. */
  judged: boolean;
}

export interface MapNode {
  value: Digits;
  depth: Digits;
  firstPath: number;
  edges: { op: Op; times: Digits; to: number; paths: number }[];
}

export interface Review {
  steps: Step[];
  value: Digits;
  used: Digits;
  best: Digits;
  extra: Digits;
  firstLoss: number;
  hint: Step | null;
  nearest: Step[];
  /** At y or past it. */
  ended: boolean;
}

export interface SearchOutcome {
  answer: Digits | null;
  pushes: number;
  work: number;
  peak: number;
  path: Step[];
}

export interface Item {
  value: Digits;
  count: number;
}

export interface TreeNode extends Item {
  op: Op;
  parent: number;
  pushedAt: number;
  takenAt: number;
  onPath: boolean;
}

export interface Recording extends SearchOutcome {
  lastStep: number;
  sizes: number[];
  stride: number;
  /** Empty when the run is too large to draw. */
  tree: TreeNode[];
}

export type TakeEvent = "take" | "skip" | "empty" | "found";
export type MoveEvent = "push" | "seen" | "outside" | "indivisible";
export type SearchEvent = TakeEvent | MoveEvent | "start" | "again" | "sort" | "return" | "exhausted" | "budget";

/** solver/search.Frame explains the fields. */
export interface Frame {
  step: number;
  event: SearchEvent;
  current: Item;
  op: Op;
  next: Item;
  pushes: number;
  work: number;
  size: number;
  waiting: Item[];
  levels: number[];
  levelWidth: number;
  coverage: number[];
  rangeWidth: number;
  low: number;
  high: number;
}

export interface Slice<Result> {
  work: number;
  result?: Result;
}

export type Case = [x: number, y: number, n: number, want: number];

export interface Stage {
  kind: "small" | "edge" | "worst" | "random";
  millis: number;
  cases: Case[];
}

export interface Mistake {
  id: "same-value" | "bound" | "count" | "greedy" | "first-arrival" | "no-visited" | "shift";
  strategy: Strategy;
}

/** What each method of wasm/internal/wire returns. */
export interface Replies {
  number: Digits;
  integer: Digits;
  row: [string, string, string] | null;
  minOps: [ops: Digits, x: Digits, y: Digits, n: Digits];
  solve: Solved;
  map: MapNode[];
  review: Review;
  puzzle: Problem;
  run: Slice<SearchOutcome>;
  record: Slice<Recording>;
  seek: Frame;
  plan: Stage[];
  cases: Case[];
  diagnose: Mistake | null;
}

export type Call = <Method extends keyof Replies>(method: Method, ...args: (string | number)[]) => Replies[Method];
