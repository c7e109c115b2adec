function solution(x, y, n) {
  // only multiply a few times, then add the rest
  let best = Infinity;
  const seen = new Map([[y, 0]]);
  for (const [v, d] of seen) {
    if (v === x) return d;
    for (const w of [v / 3, v / 2, v - n]) if (Number.isInteger(w) && w >= x && !seen.has(w)) seen.set(w, d + 1);
  }
  return -1;
}
