import type { Strategy } from "../../types/minops.js";

type Row = [x: number, y: number, n: number];

/** How to present a search. What it does is in solver/search. */
export interface Traits {
  holder: "queue" | "stack" | "table" | "heap" | "deque" | "none";
  marks: "push" | "take" | "cheaper" | "never";
  backward?: true;
  weighted?: true;
  /** A small input on which the lesson shows. */
  lesson: Row;
  fails?: Row;
}

const WIDEST: Row = [1, 1_000_000, 1];

export const STRATEGIES: Record<Strategy, Traits> = {
  bfs: { holder: "queue", marks: "push", lesson: [2, 17, 3] },
  stack: { holder: "stack", marks: "take", lesson: [1, 4, 3], fails: [1, 4, 3] },
  "bfs-shift": { holder: "queue", marks: "take", lesson: [2, 17, 3], fails: WIDEST },
  "reverse-bfs": { holder: "queue", marks: "push", backward: true, lesson: [2, 47, 3] },
  dp: { holder: "table", marks: "cheaper", lesson: [2, 12, 2] },
  "bfs-full-table": { holder: "queue", marks: "push", lesson: [2, 5, 4], fails: [2, 5, 4] },
  "bfs-mark-on-pop": { holder: "queue", marks: "take", lesson: [1, 10, 1] },
  "stack-sort": { holder: "stack", marks: "take", lesson: [2, 17, 3], fails: WIDEST },
  "bfs-stale-table": { holder: "queue", marks: "push", lesson: [10, 40, 5], fails: [10, 40, 5] },
  "bfs-no-visited": { holder: "queue", marks: "never", lesson: [1, 10, 1], fails: WIDEST },
  greedy: { holder: "none", marks: "never", backward: true, lesson: [1, 10, 1], fails: [1, 10, 1] },
  dijkstra: { holder: "heap", marks: "cheaper", weighted: true, lesson: [2, 18, 2] },
  "zero-one-bfs": { holder: "deque", marks: "cheaper", weighted: true, lesson: [2, 18, 2] },
};

export const STRATEGY_IDS = Object.keys(STRATEGIES) as Strategy[];
/** How many are offered before "more". */
export const FIRST_OFFERED = 5;

export function strategyOf(setting: string | null): Strategy | undefined {
  return STRATEGY_IDS.find((id) => id === (setting ?? "bfs"));
}

/** The three costs as typed. Without a setting, each search opens on costs that show its point. */
export function costsOf(setting: string | null, id: Strategy): string[] {
  const costs = (setting ?? (id === "zero-one-bfs" ? "1,0,1" : id === "dijkstra" ? "1,2,5" : "1,1,1")).split(",");
  return [costs[0], costs[1] ?? "", costs.slice(2).join(" ")];
}
