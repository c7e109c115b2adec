// The well-written JavaScript solutions that the engine is measured against.

const seen = new Int32Array(1_000_001);
const queue = new Int32Array(1_000_001);

/** Reuses its arrays, and clears only the cells that it marked. */
export function forwardBfs(x: number, y: number, n: number): number {
  seen[x] = 1;
  queue[0] = x;
  let tail = 1;
  // Written out three times, because a helper or a loop here would flatter us.
  for (let head = 0; head < tail && seen[y] === 0; head++) {
    const value = queue[head];
    const mark = seen[value] + 1;
    const added = value + n;
    if (added <= y && seen[added] === 0) {
      seen[added] = mark;
      queue[tail++] = added;
    }
    const doubled = value * 2;
    if (doubled <= y && seen[doubled] === 0) {
      seen[doubled] = mark;
      queue[tail++] = doubled;
    }
    const tripled = value * 3;
    if (tripled <= y && seen[tripled] === 0) {
      seen[tripled] = mark;
      queue[tail++] = tripled;
    }
  }
  const answer = seen[y] - 1;
  if (tail * 16 > y) seen.fill(0, x, y + 1);
  else for (let i = 0; i < tail; i++) seen[queue[i]] = 0;
  return answer;
}

export function reverseBfs(x: number, y: number, n: number): number {
  const visited = new Set([y]);
  for (let level = [y], count = 0; level.length > 0; count++) {
    if (visited.has(x)) return count;
    const next: number[] = [];
    const visit = (value: number): void => {
      if (value < x || visited.has(value)) return;
      visited.add(value);
      next.push(value);
    };
    for (const value of level) {
      visit(value - n);
      if (value % 2 === 0) visit(value / 2);
      if (value % 3 === 0) visit(value / 3);
    }
    level = next;
  }
  return -1;
}
