// verdict: wrong
// approach: queue
// finding: missed-move 2
function solution(x, y, n) {
  if (y % 2 && y % 3 && (y - x) % (n + 1) === 0) return -1;
  const q = [[x, 0]], seen = new Set();
  for (const [v, c] of q) {
    if (v === y) return c;
    for (const w of [v + n, v * 2, v * 3]) if (w <= y && !seen.has(w)) { seen.add(w); q.push([w, c + 1]); }
  }
  return -1;
}
