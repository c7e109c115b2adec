// verdict: wrong
// approach: queue
// finding: lost-count 5
// cause: cap 5
function solution(x, y, n) {
  const seen = new Set();
  let frontier = [x];
  for (let round = 0; frontier.length > 0; round++) {
    if (round > 100) break; //!
    if (frontier.some((v) => v === y)) return round;
    frontier = frontier.flatMap((v) => [v + n, v * 2, v * 3]).filter((v) => v <= y && !seen.has(v) && seen.add(v));
  }
  return -1;
}
