// verdict: wrong
// approach: queue
// cause: sentinel 8
// input: 2, 3, 2
// got: undefined
function solution(x, y, n) {
  const q = [[x, 0]], seen = new Set();
  for (const [v, c] of q) {
    if (v === y) return c;
    for (const w of [v + n, v * 2, v * 3]) {
      if (w <= y && !seen.has(w)) { seen.add(w); q.push([w, c + 1]); }
    }
  } //!
}
