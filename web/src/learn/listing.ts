import type { Frame, Traits } from "#kit";

/** A line of pseudocode, and the events that highlight it. */
export type Line = [code: string, ...events: Frame["event"][]];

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

export function listingOf({ id, holder, marks, backward, shifts, sorted, fullTable, twice }: Traits): Line[] {
  const [origin, goal] = backward ? "yx" : "xy";
  const take = shifts
    ? "queue.shift()"
    : ({ queue: "queue[head++]", deque: "deque.popFront()" }[holder as string] ?? `${holder}.pop()`);
  const limit = backward ? "w < x" : fullTable ? "w > 1000000" : "w > y";
  const start = {
    push: `queue = [${origin}]; head = 0; seen[${origin}] = 1`,
    take: `${holder} = [(${origin}, 0)]`,
    never: `${holder} = [(${origin}, 0)]`,
    cheaper: `${holder} = [(${origin}, 0)]; best[${origin}] = 0`,
  }[marks];
  const push = {
    push: "seen[w] = seen[v]+1; queue.push(w)",
    take: `${holder}.push(w, count + 1)`,
    never: `${holder}.push(w, count + 1)`,
    cheaper: `best[w] = c; ${holder}.push(w, c)`,
  }[marks];
  const lines: (Line | false | undefined)[] = [
    [start, "start", "again"],
    [`while ${holder} is not empty:`],
    [marks === "push" ? `  v = ${take}; count = seen[v]-1` : `  v, count = ${take}`, "take"],
    marks === "take" && ["  if seen[v]: continue; else mark", "skip"],
    marks === "cheaper" && ["  if count > best[v]: continue", "skip"],
    [`  if v == ${goal}: return count`, "found"],
    [`  for w in ${backward ? "v-n, v/2, v/3" : "v+n, v*2, v*3"}:`],
    backward && ["    if w is not whole: continue", "indivisible"],
    [`    if ${limit}: continue`, "outside"],
    marks === "push" && ["    if seen[w]: continue", "seen"],
    marks === "cheaper" && ["    c = count + cost of the move"],
    marks === "cheaper" && ["    if best[w] <= c: continue", "seen"],
    [`    ${push}`, "push"],
    sorted && ["  stack.sort(by count)", "sort"],
    ["return -1", "exhausted"],
    twice && ["# called again; seen is kept", "return"],
  ];
  return OWN_LISTINGS[id] ?? lines.filter((line): line is Line => Array.isArray(line));
}
