// verdict: wrong
// approach: queue
// finding: missed-move 8
// cause: bound 2
function solution(x, y, n) {
  const seen = new Uint8Array(1000000); //!
  let level = [x], count = 0;
  while (level.length) {
    const next = [];
    for (const v of level) {
      if (v === y) return count;
      for (const w of [v + n, v * 2, v * 3]) if (w <= y && seen[w] === 0) { seen[w] = 1; next.push(w); }
    }
    level = next; count++;
  }
  return -1;
}
