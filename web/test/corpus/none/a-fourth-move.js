// verdict: wrong
// approach: queue
// finding: too-few 4
function solution(x, y, n) {
  const dist = new Map([[y, 0]]);
  for (const [v, d] of dist) {
    if (v === x) return d;
    for (const w of [v - n, v / 2, v / 3, v / 4]) { //!
      if (Number.isInteger(w) && w >= x && !dist.has(w)) dist.set(w, d + 1);
    }
  }
  return -1;
}
