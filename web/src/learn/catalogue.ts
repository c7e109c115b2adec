// What each search teaches, and how soon a reader is offered it.

import type { Strategy } from "#kit";

export const GROUPS = ["right", "wrong", "slow", "costs"] as const;
export type Group = (typeof GROUPS)[number];

interface Entry {
  group: Group;
  /** At worst, where d is the number of operations in the answer. */
  complexity: string;
  /** It is offered before "more". */
  isCommon?: boolean;
  /** An input on which it is wrong, or wastes most. */
  failsOn?: number[];
}

const WIDEST = [1, 1_000_000, 1];

export const CATALOGUE: Record<Strategy, Entry> = {
  bfs: { group: "right", complexity: "O(y)", isCommon: true },
  "reverse-bfs": { group: "right", complexity: "O(y)", isCommon: true },
  dp: { group: "right", complexity: "O(y)", isCommon: true },
  "bfs-distance": { group: "right", complexity: "O(y)" },
  "bfs-mark-on-pop": { group: "right", complexity: "O(y)" },
  "bfs-full-table": { group: "right", complexity: "O(10⁶)", failsOn: [2, 5, 4] },
  greedy: { group: "wrong", complexity: "O(y)", isCommon: true, failsOn: [1, 10, 1] },
  "dfs-visited": { group: "wrong", complexity: "O(y)", isCommon: true, failsOn: [10, 40, 5] },
  stack: { group: "wrong", complexity: "O(y)", failsOn: [1, 4, 3] },
  "bfs-stale-table": { group: "wrong", complexity: "O(y)", failsOn: [10, 40, 5] },
  dfs: { group: "slow", complexity: "O(3ʸ)", isCommon: true, failsOn: WIDEST },
  "bfs-shift": { group: "slow", complexity: "O(y²)", isCommon: true, failsOn: WIDEST },
  "bfs-no-visited": { group: "slow", complexity: "O(3ᵈ)", failsOn: WIDEST },
  "stack-sort": { group: "slow", complexity: "O(y²)", failsOn: WIDEST },
  dijkstra: { group: "costs", complexity: "O(y log y)" },
  "zero-one-bfs": { group: "costs", complexity: "O(y)" },
};

export const searchesIn = (group: Group): Strategy[] =>
  (Object.keys(CATALOGUE) as Strategy[]).filter((id) => CATALOGUE[id].group === group);
