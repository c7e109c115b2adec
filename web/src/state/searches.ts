// What a link to Learn means where it leaves something out. Released links rely on these values.

import type { Traits } from "../engine/methods.ts";

export type Strategy = Traits["id"];
export type Costs = [add: string, double: string, triple: string];

/** For each search, a small input on which its lesson shows. */
export const EXAMPLES: Record<Strategy, [x: number, y: number, n: number]> = {
  bfs: [2, 17, 3],
  "bfs-distance": [2, 17, 3],
  dfs: [10, 40, 5],
  "dfs-visited": [10, 40, 5],
  stack: [1, 4, 3],
  "bfs-shift": [2, 17, 3],
  "reverse-bfs": [2, 47, 3],
  dp: [2, 12, 2],
  "bfs-full-table": [2, 5, 4],
  "bfs-mark-on-pop": [1, 10, 1],
  "stack-sort": [2, 17, 3],
  "bfs-stale-table": [10, 40, 5],
  "bfs-no-visited": [1, 10, 1],
  greedy: [1, 10, 1],
  dijkstra: [2, 18, 2],
  "zero-one-bfs": [2, 18, 2],
};

/** Undefined for a name that is no search. */
export function strategyOf(setting: string | null | undefined): Strategy | undefined {
  return (Object.keys(EXAMPLES) as Strategy[]).find((id) => id === (setting ?? "bfs"));
}

/** For all the searches on one stage. Without a setting, they are costs that show the point and that each can take. */
export function costsOf(setting: string | null, searches: Pick<Traits, "id">[]): Costs {
  const ids = searches.map(({ id }) => id);
  const usual = ids.includes("zero-one-bfs") ? "1,0,1" : ids.includes("dijkstra") ? "1,2,5" : "1,1,1";
  const costs = (setting ?? usual).split(",");
  // A link may group a cost's digits with full-width commas, which Go reads like any other.
  return [costs[0], costs[1] ?? "", costs.slice(2).join(" ")];
}
