// verdict: wrong
// approach: table
// finding: lost-count 4
function solution(x, y, n) {
  const best = Array(y + 1).fill(Infinity);
  best[x] = 0;
  for (let v = x + n; v <= y; v++) best[v] = Math.min(best[v], best[v - n] + 1); //!
  for (let v = x; v * 2 <= y; v++) best[v * 2] = Math.min(best[v * 2], best[v] + 1);
  for (let v = x; v * 3 <= y; v++) best[v * 3] = Math.min(best[v * 3], best[v] + 1);
  return best[y] === Infinity ? -1 : best[y];
}
