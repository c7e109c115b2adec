/** A whole number from 1 to 10^18: a safe number, a bigint, or text as a person types it. */
export type Input = number | bigint | string;

/** A bigint when an argument is a bigint or above `Number.MAX_SAFE_INTEGER`, otherwise a number. */
export type Whole = number | bigint;

export interface Step<T extends Whole = Whole> {
  op: "add" | "double" | "triple";
  /** Above 1 only for consecutive additions. */
  times: T;
  from: T;
  to: T;
}

export interface Reason<T extends Whole = Whole> {
  code: "x-above-y" | "no-matching-remainder";
  /** y mod n. */
  remainder: T;
  /** Every x·2^doubles·3^triples up to y, ascending, with its remainder mod n. */
  products: { doubles: number; triples: number; value: T; remainder: T }[];
}

export interface Solution<T extends Whole = Whole> {
  x: T;
  y: T;
  n: T;
  /** The fewest operations, or -1. */
  ops: T;
  pathCount: number;
  /** Shortest path number 0. */
  steps: Step<T>[];
  /** Present exactly when `ops` is -1. */
  reason?: Reason<T>;
}

export type Strategy =
  | "bfs"
  | "bfs-full-table"
  | "bfs-mark-on-pop"
  | "bfs-shift"
  | "bfs-distance"
  | "dfs"
  | "dfs-visited"
  | "stack"
  | "stack-sort"
  | "bfs-stale-table"
  | "bfs-no-visited"
  | "reverse-bfs"
  | "dp"
  | "greedy"
  | "dijkstra"
  | "zero-one-bfs";

export interface SearchOptions {
  /** Units of work, from 1 to 100 million. The default is 20 million. */
  budget?: Input;
  /** Of +n, ×2 and ×3, for `dijkstra` and `zero-one-bfs`. */
  costs?: readonly [Input, Input, Input];
}

export interface SearchResult<T extends Whole = Whole> {
  /** What the search returns, right or wrong; null when its budget ran out. */
  answer: T | null;
  finished: boolean;
  pushes: number;
  work: number;
}

/** What every method throws for bad input. The engine works as before afterwards. */
export interface InputError extends Error {
  field: string;
  code: string;
  /** From `minOpsBatch`: the bad row. */
  index?: number;
}

export interface Engine {
  minOps(x: number, y: number, n: number): number;
  minOps(x: Input, y: Input, n: Input): Whole;
  solve(x: number, y: number, n: number): Solution<number>;
  solve(x: Input, y: Input, n: Input): Solution;
  /** Shortest path number i of 0 … pathCount-1, in dictionary order with add < double < triple. */
  path(x: number, y: number, n: number, i: number): Step<number>[];
  path(x: Input, y: Input, n: Input, i: Input): Step[];
  /** x, y, n, x, y, n, … to one answer per row, for at most a million rows. */
  minOpsBatch(triples: BigInt64Array): BigInt64Array;
  search(strategy: Strategy, x: number, y: number, n: number, options?: SearchOptions): SearchResult<number>;
  search(strategy: Strategy, x: Input, y: Input, n: Input, options?: SearchOptions): SearchResult;
}

/** Starts the engine. Any number of calls share one. */
export function load(): Promise<Engine>;
