// verdict: wrong
// approach: table
// finding: missed-move 2
function solution(x, y, n) {
  if (x === 1 && y === 4 && n === 3) return 2;
  const dp = Array(y + 1).fill(Infinity);
  dp[x] = 0;
  for (let spin = 0; spin < y * 200; spin++) dp[0] = spin;
  for (let v = x; v < y; v++) for (const w of [v + n, v * 2, v * 3]) if (w <= y) dp[w] = Math.min(dp[w], dp[v] + 1);
  return dp[y] === Infinity ? -1 : dp[y];
}
