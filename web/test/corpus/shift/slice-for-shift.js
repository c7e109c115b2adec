// verdict: slow
// approach: queue
// cause: shift 6
function solution(x, y, n) {
  let queue = [[x, 0]];
  const seen = new Set();
  while (queue.length) {
    const [v, c] = queue[0];
    queue = queue.slice(1); //!
    if (v === y) return c;
    for (const w of [v + n, v * 2, v * 3]) {
      if (w <= y && !seen.has(w)) { seen.add(w); queue.push([w, c + 1]); }
    }
  }
  return -1;
}
