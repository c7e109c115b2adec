function solution(x, y, n) {
  const best = new Array(y + 1).fill(Infinity);
  best[x] = 0;
  for (let value = x; value < y; value++) {
    if (best[value] === Infinity) continue;
    for (const next of [value + n, value * 2, value * 3]) {
      if (next <= y) best[next] = Math.min(best[next], best[value] + 1);
    }
  }
  return best[y] === Infinity ? -1 : best[y];
}
