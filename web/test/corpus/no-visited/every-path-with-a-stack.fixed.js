function solution(x, y, n) {
  const seen = new Set();
  let best = Infinity;
  const stack = [[x, 0]];
  let head = 0;
  while (head < stack.length) {
    const [v, c] = stack[head++];
    if (v === y) best = Math.min(best, c);
    if (v >= y) continue;
    if (seen.has(v)) continue;
    seen.add(v);
    for (const factor of [2, 3]) stack.push([v * factor, c + 1]);
    stack.push([v + n, c + 1]);
  }
  return best === Infinity ? -1 : best;
}
