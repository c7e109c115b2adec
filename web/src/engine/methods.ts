// Code generated from wasm/internal/wire by `make format`. DO NOT EDIT.

/** A whole number as text. In a reply it is plain digits, exact at any size. */
export type Digits = string;
export type Op = "add" | "double" | "triple";

export interface Go {
  readNumber(request: Typed): Digits;
  readInteger(request: Typed): Digits;
  readRow(request: { text: string }): PastedRow | null;
  minOps(request: Problem): Answered;
  solve(request: { x: Digits; y: Digits; n: Digits; i?: Digits }): Solved;
  map(request: Problem): Node[];
  readPath(request: { x: Digits; n: Digits; text: string; upToFault: boolean }): Move[];
  review(request: { x: Digits; y: Digits; n: Digits; moves: Move[] }): Review;
  puzzle(request: { level: number; seed: number }): Problem;
  strategies(): Traits[];
  run(request: Slice): { work: number; budget: number; result: Result | null };
  record(request: Slice): { work: number; budget: number; result: Recording | null };
  seek(request: { strategy: string; x: Digits; y: Digits; n: Digits; costs?: [Digits, Digits, Digits]; budget?: Digits; step: number }): Frame;
  plan(): Stage[];
  shrinking(): Round[];
  revealing(): TestCase[];
  probes(): TestCase[];
  smaller(request: OneCase): TestCase[];
  growth(request: OneCase): TestCase[];
  beyond(request: OneCase): TestCase[][];
  wasteful(): TestCase[];
  controls(): TestCase[][];
  limits(): Limit[];
  repeating(): Limit;
  timeOuts(): Limit[];
  consistent(request: { observations: Observation[] }): Mistake[];
  explain(request: Evidence): Explanation;
  onPaths(request: OneCase): number[];
  find(request: { testCase: TestCase; got: number; sites: Site[]; events: Event[] }): Parting;
  sight(request: { sites: Site[]; controls: WatchedCall[] }): Sight;
  retrace(request: { testCase: TestCase; sight: Sight; sites: Site[]; events: Event[] }): Retraced;
  showing(): TestCase[];
  survey(): TestCase[];
  approach(request: { sites: Site[]; surveyed: WatchedCall[]; failing: WatchedCall[]; probed: Observation[] }): { approach: Approach | null };
  teaches(request: { strategy: string; testCase: TestCase }): boolean;
  ladder(): TestCase[];
  outlook(request: { rungs: Work[]; slowness: number }): Outlook;
}

export const METHODS: readonly (keyof Go)[] = [
  "readNumber",
  "readInteger",
  "readRow",
  "minOps",
  "solve",
  "map",
  "readPath",
  "review",
  "puzzle",
  "strategies",
  "run",
  "record",
  "seek",
  "plan",
  "shrinking",
  "revealing",
  "probes",
  "smaller",
  "growth",
  "beyond",
  "wasteful",
  "controls",
  "limits",
  "repeating",
  "timeOuts",
  "consistent",
  "explain",
  "onPaths",
  "find",
  "sight",
  "retrace",
  "showing",
  "survey",
  "approach",
  "teaches",
  "ladder",
  "outlook",
];

/** wire.answered */
export interface Answered {
  x: Digits;
  y: Digits;
  n: Digits;
  ops: Digits;
}

/** wire.approach */
export interface Approach {
  code: "queue" | "table" | "depth-first" | "one-path" | "no-search";
  isSound: boolean;
  backward: boolean;
  countsValues: boolean;
  flaws: Flaw[];
}

/** judge.Cause */
export interface Cause {
  id: "same-value" | "bound" | "count" | "cap" | "sentinel" | "overflow" | "out-of-range" | "greedy" | "first-arrival" | "state" | "recursion" | "no-visited" | "shift" | "list-search" | "sort";
  strategy: "bfs" | "reverse-bfs" | "dp" | "bfs-distance" | "bfs-mark-on-pop" | "bfs-full-table" | "greedy" | "dfs-visited" | "stack" | "bfs-stale-table" | "dfs" | "bfs-shift" | "bfs-no-visited" | "stack-sort" | "dijkstra" | "zero-one-bfs";
  isCornerCase: boolean;
  ground: "calls" | "error" | "count" | "trace" | "model" | "fix" | "partial-fix";
}

/** solver.Edge */
export interface Edge {
  op: Op;
  times: Digits;
  to: number;
  paths: Digits;
}

/** judge.Event */
export interface Event {
  site: number;
  left: number;
  right: number;
  member: boolean;
  depth: number;
}

/** wire.evidence */
export interface Evidence {
  failure: Observation;
  leaked: boolean;
  repeats: boolean;
  marks: boolean;
  failsElsewhere: boolean;
  countsValues: boolean;
  error: string;
  counted: string;
  fixedBy: string;
  partlyFixedBy: string;
  ruledOut: string[];
  probed: Observation[];
}

/** wire.explanation */
export interface Explanation {
  cause: Cause | null;
  search: Search;
}

/** wire.flaw */
export interface Flaw {
  code: "long-way" | "repeats" | "fork" | "unmixed" | "passes";
  strategy: "bfs" | "reverse-bfs" | "dp" | "bfs-distance" | "bfs-mark-on-pop" | "bfs-full-table" | "greedy" | "dfs-visited" | "stack" | "bfs-stale-table" | "dfs" | "bfs-shift" | "bfs-no-visited" | "stack-sort" | "dijkstra" | "zero-one-bfs";
  testCase: TestCase;
  numbers: number[];
}

/** wire.frame */
export interface Frame {
  step: number;
  event: "start" | "again" | "take" | "skip" | "empty" | "push" | "seen" | "outside" | "indivisible" | "sort" | "arrive" | "back" | "return" | "found" | "exhausted" | "budget";
  current: Item;
  op: Op;
  next: Item;
  best: Digits;
  size: number;
  waiting: Item[];
  levels: number[];
  levelWidth: number;
  coverage: number[];
  rangeWidth: number;
  low: Digits;
  high: Digits;
  cells: number[];
  firstCell: Digits;
  previousLevel: number;
  nextLevel: number;
  startsLevel: boolean;
  moved: number;
}

/** search.Item */
export interface Item {
  value: Digits;
  count: Digits;
}

/** judge.Limit */
export interface Limit {
  habit: "shift" | "list-search" | "sort" | "no-visited";
  times: number;
  elements: number;
  repeats: number;
}

/** judge.Mistake */
export interface Mistake {
  id: "same-value" | "bound" | "count" | "cap" | "sentinel" | "overflow" | "out-of-range" | "greedy" | "first-arrival" | "state" | "recursion" | "no-visited" | "shift" | "list-search" | "sort";
  strategy: "bfs" | "reverse-bfs" | "dp" | "bfs-distance" | "bfs-mark-on-pop" | "bfs-full-table" | "greedy" | "dfs-visited" | "stack" | "bfs-stale-table" | "dfs" | "bfs-shift" | "bfs-no-visited" | "stack-sort" | "dijkstra" | "zero-one-bfs";
  isCornerCase: boolean;
}

/** practice.Move */
export interface Move {
  op: Op;
  times: Digits;
}

/** solver.Node */
export interface Node {
  value: Digits;
  depth: Digits;
  firstPath: Digits;
  edges: Edge[];
}

/** wire.observation */
export interface Observation {
  testCase: TestCase;
  outcome: "number" | "slow" | "value" | "other";
  got: number;
}

/** wire.oneCase */
export interface OneCase {
  testCase: TestCase;
}

/** wire.outlook */
export interface Outlook {
  needsMore: boolean;
  tooLarge: TestCase[];
}

/** judge.OwnMove */
export interface OwnMove {
  op: Op;
  from: number;
  to: number;
  down: boolean;
  rounded: boolean;
  computed: number;
  keeps: number[];
  turn: number;
}

/** judge.OwnNode */
export interface OwnNode {
  value: number;
  parent: number;
  op: Op;
  move: number;
  copy: number;
  isRepeat: boolean;
  onPath: boolean;
}

/** judge.Parting */
export interface Parting {
  code: string;
  path: PathMove[];
  missed: number;
  backward: boolean;
  rounded: number;
  moves: PathMove[];
  connected: boolean;
}

/** wire.pastedRow */
export interface PastedRow {
  cells: [string, string, string];
  more: boolean;
}

/** judge.PathMove */
export interface PathMove {
  op: Op;
  from: number;
  to: number;
  computed: number;
  made: number;
}

/** wire.problem */
export interface Problem {
  x: Digits;
  y: Digits;
  n: Digits;
}

/** solver.Product */
export interface Product {
  doubles: number;
  triples: number;
  value: Digits;
  remainder: Digits;
}

/** solver.Reason */
export interface Reason {
  code: "x-above-y" | "no-matching-remainder";
  remainder: Digits;
  products: Product[];
}

/** search.Recording */
export interface Recording {
  finished: boolean;
  answer: Digits;
  pushes: number;
  work: number;
  peak: number;
  path: Step[];
  lastStep: number;
  sizes: number[];
  stride: number;
  tree: TreeNode[];
}

/** search.Result */
export interface Result {
  finished: boolean;
  answer: Digits;
  pushes: number;
  work: number;
  peak: number;
  path: Step[];
}

/** judge.Retraced */
export interface Retraced {
  isSeen: boolean;
  moves: OwnMove[];
  tree: OwnNode[];
  backward: boolean;
}

/** practice.Review */
export interface Review {
  steps: Step[];
  value: Digits;
  used: Digits;
  best: Digits;
  atY: Digits;
  ended: boolean;
  extra: Digits;
  firstLoss: number;
  hint: Step | null;
  nearest: Step[];
}

/** judge.Round */
export interface Round {
  cases: number;
  micros: number;
}

/** judge.Search */
export interface Search {
  first: Mistake[];
  general: boolean;
  last: Mistake[];
  screened: boolean;
}

/** judge.Sight */
export interface Sight {
  isBlind: boolean;
  order: string;
  ignored: number[];
}

/** judge.Site */
export interface Site {
  kind: string;
  sign: string;
  left: string;
  right: string;
  isIndex: boolean;
}

/** wire.slice */
export interface Slice {
  strategy: string;
  x: Digits;
  y: Digits;
  n: Digits;
  costs?: [Digits, Digits, Digits];
  budget?: Digits;
  work: number;
}

/** wire.solved */
export interface Solved {
  x: Digits;
  y: Digits;
  n: Digits;
  ops: Digits;
  pathCount: number;
  path: number;
  steps: Step[];
  reason: Reason | null;
  judged: boolean;
}

/** wire.stage */
export interface Stage {
  kind: "small" | "edge" | "worst" | "random";
  rounds: Round[];
  cases: TestCase[];
}

/** solver.Step */
export interface Step {
  op: Op;
  times: Digits;
  from: Digits;
  to: Digits;
}

/** wire.testCase */
export type TestCase = [number, number, number, number];

/** search.Traits */
export interface Traits {
  id: "bfs" | "reverse-bfs" | "dp" | "bfs-distance" | "bfs-mark-on-pop" | "bfs-full-table" | "greedy" | "dfs-visited" | "stack" | "bfs-stale-table" | "dfs" | "bfs-shift" | "bfs-no-visited" | "stack-sort" | "dijkstra" | "zero-one-bfs";
  holder: "queue" | "stack" | "calls" | "table" | "heap" | "deque" | "none";
  marks: "push" | "take" | "cheaper" | "never";
  maxCost: Digits;
  backward: boolean;
  weighted: boolean;
  distances: boolean;
  shifts: boolean;
  sorted: boolean;
  fullTable: boolean;
  twice: boolean;
}

/** search.TreeNode */
export interface TreeNode {
  value: Digits;
  count: Digits;
  op: Op;
  parent: number;
  pushedAt: number;
  takenAt: number;
  onPath: boolean;
}

/** wire.typed */
export interface Typed {
  field: string;
  text: string;
}

/** wire.watchedCall */
export interface WatchedCall {
  observation: Observation;
  events: Event[];
}

/** judge.Work */
export interface Work {
  moves: number;
  elements: number;
}
