function solution(x, y, n) {
  const queue = [[x, 0]];
  let head = 0;
  const seen = new Set();
  while (head < queue.length) {
    const [v, c] = queue[head++];
    if (v === y) return c;
    if (v > y || seen.has(v)) continue;
    seen.add(v);
    queue.push([v + n, c + 1], [v * 2, c + 1], [v * 3, c + 1]);
  }
  return -1;
}
