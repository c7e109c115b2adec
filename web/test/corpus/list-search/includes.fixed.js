function solution(x, y, n) {
  const done = new Set();
  const q = [[x, 0]];
  for (let i = 0; i < q.length; i++) {
    const [v, c] = q[i];
    if (v === y) return c;
    if (v > y || done.has(v)) continue;
    done.add(v);
    q.push([v + n, c + 1], [v * 2, c + 1], [v * 3, c + 1]);
  }
  return -1;
}
