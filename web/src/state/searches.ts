import type { Strategy } from "../../types/minops.js";

export type Costs = [add: string, double: string, triple: string];
type Row = [x: number, y: number, n: number];

const WIDEST: Row = [1, 1_000_000, 1];

/** For each search, a small input on which its lesson shows, and one on which it fails. */
export const INPUTS: Record<Strategy, { lesson: Row; fails?: Row }> = {
  bfs: { lesson: [2, 17, 3] },
  stack: { lesson: [1, 4, 3], fails: [1, 4, 3] },
  "bfs-shift": { lesson: [2, 17, 3], fails: WIDEST },
  "reverse-bfs": { lesson: [2, 47, 3] },
  dp: { lesson: [2, 12, 2] },
  "bfs-full-table": { lesson: [2, 5, 4], fails: [2, 5, 4] },
  "bfs-mark-on-pop": { lesson: [1, 10, 1] },
  "stack-sort": { lesson: [2, 17, 3], fails: WIDEST },
  "bfs-stale-table": { lesson: [10, 40, 5], fails: [10, 40, 5] },
  "bfs-no-visited": { lesson: [1, 10, 1], fails: WIDEST },
  greedy: { lesson: [1, 10, 1], fails: [1, 10, 1] },
  dijkstra: { lesson: [2, 18, 2] },
  "zero-one-bfs": { lesson: [2, 18, 2] },
};

/** How many are offered before "more". */
export const FIRST_OFFERED = 5;

export function strategyOf(setting: string | null): Strategy | undefined {
  return (Object.keys(INPUTS) as Strategy[]).find((id) => id === (setting ?? "bfs"));
}

/** The three costs as typed. Without a setting, each search opens on costs that show its point. */
export function costsOf(setting: string | null, id: Strategy): Costs {
  const costs = (setting ?? (id === "zero-one-bfs" ? "1,0,1" : id === "dijkstra" ? "1,2,5" : "1,1,1")).split(",");
  return [costs[0], costs[1] ?? "", costs.slice(2).join(" ")];
}
