// verdict: wrong
// approach: queue
// finding: missed-move 7
function solution(x, y, n) {
  // only multiply a few times, then add the rest
  let best = Infinity;
  const seen = new Map([[y, 0]]);
  for (const [v, d] of seen) {
    if (v === x) return d;
    if (v % 6 === 0 && v / 6 >= x && v > 100 * n) { //!
      for (const w of [v / 2, v / 3]) if (!seen.has(w)) seen.set(w, d + 1);
      continue;
    }
    for (const w of [v / 3, v / 2, v - n]) if (Number.isInteger(w) && w >= x && !seen.has(w)) seen.set(w, d + 1);
  }
  return -1;
}
