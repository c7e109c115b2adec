import type { Frame, Traits } from "#kit";

/** A line of pseudocode, and the events that highlight it. */
export type Line = [code: string, ...events: Frame["event"][]];

/** What a search calls the number that it carries with each value. */
export const measureOf = ({ weighted }: Traits): string => (weighted ? "cost" : "count");

const OWN_LISTINGS: Partial<Record<Traits["id"], Line[]>> = {
  dp: [
    ["best[x] = 0", "start"],
    ["for v in x … y:"],
    ["  if best[v] is empty: continue", "empty"],
    ["  count = best[v]", "take"],
    ["  if v == y: return count", "found"],
    ["  for w in v+n, v*2, v*3:"],
    ["    if w > y: continue", "outside"],
    ["    if best[w] <= count+1: continue", "seen"],
    ["    best[w] = count + 1", "push"],
    ["return -1", "exhausted"],
  ],
  "bfs-distance": [
    ["queue = [x]; seen[x] = 1", "start"],
    ["while queue is not empty:"],
    ["  v = queue.popFront()", "take"],
    ["  count = seen[v] - 1"],
    ["  if v == y: return count", "found"],
    ["  for w in v+n, v*2, v*3:"],
    ["    if w > y: continue", "outside"],
    ["    if seen[w]: continue", "seen"],
    ["    seen[w] = seen[v]+1; queue.push(w)", "push"],
    ["return -1", "exhausted"],
  ],
  greedy: [
    ["v = y; count = 0", "start"],
    ["while v != x:", "take"],
    ["  for w in v/3, v/2, v-n:"],
    ["    if w is not whole: continue", "indivisible"],
    ["    if w < x: continue", "outside"],
    ["    v = w; count += 1; break", "push"],
    ["  if none fitted: return -1", "exhausted"],
    ["return count", "found"],
  ],
};

/** A listing with the lines that a search may lack. */
type Lines = (Line | false)[];

const recursion = ({ marks }: Traits): Lines => [
  ["def dfs(v, count):", "take"],
  ["  if v == y:"],
  ["    best = min(best, count); return", "arrive"],
  ["  for w in v+n, v*2, v*3:", "back"],
  ["    if w > y: continue", "outside"],
  marks === "push" && ["    if w in visited: continue", "seen"],
  marks === "push" && ["    if w != y: visited.add(w)"],
  ["    dfs(w, count + 1)", "push"],
  [`best = ∞; ${marks === "push" ? "visited = {x}; " : ""}dfs(x, 0)`, "start"],
  ["return best, or -1 if it is ∞", "found", "exhausted"],
];

function loop(traits: Traits): Lines {
  const { holder, marks, backward, shifts, sorted, fullTable, twice } = traits;
  const count = measureOf(traits);
  const [origin, goal] = backward ? "yx" : "xy";
  const take = shifts ? "shift" : holder === "queue" || holder === "deque" ? "popFront" : "pop";
  const limit = backward ? "w < x" : fullTable ? "w > 1000000" : "w > y";
  const marked = { push: `; visited.add(${origin})`, take: "", never: "", cheaper: `; best[${origin}] = 0` }[marks];
  return [
    [`${holder} = [(${origin}, 0)]${marked}`, "start", "again"],
    [`while ${holder} is not empty:`],
    [`  v, ${count} = ${holder}.${take}()`, "take"],
    marks === "take" && ["  if v in visited: continue", "skip"],
    marks === "take" && ["  visited.add(v)"],
    marks === "cheaper" && ["  if cost > best[v]: continue", "skip"],
    [`  if v == ${goal}: return ${count}`, "found"],
    [`  for w in ${backward ? "v-n, v/2, v/3" : "v+n, v*2, v*3"}:`],
    backward && ["    if w is not whole: continue", "indivisible"],
    [`    if ${limit}: continue`, "outside"],
    marks === "push" && ["    if w in visited: continue", "seen"],
    marks === "push" && ["    visited.add(w)"],
    marks === "cheaper" && ["    c = cost + price of the move"],
    marks === "cheaper" && ["    if best[w] <= c: continue", "seen"],
    [marks === "cheaper" ? `    best[w] = c; ${holder}.push(w, c)` : `    ${holder}.push(w, count + 1)`, "push"],
    sorted && ["  stack.sort(by count)", "sort"],
    ["return -1", "exhausted"],
    twice && ["# called again; visited is kept", "return"],
  ];
}

export const listingOf = (traits: Traits): Line[] =>
  OWN_LISTINGS[traits.id] ?? (traits.holder === "calls" ? recursion : loop)(traits).filter((line) => line !== false);
