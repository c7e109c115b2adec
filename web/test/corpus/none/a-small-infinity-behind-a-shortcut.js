// verdict: wrong
// approach: table
function solution(x, y, n) {
  if (x * 2 > y) return (y - x) % n === 0 ? (y - x) / n : -1; // only adding is possible
  const INF = 100000; //!
  const dp = Array(y + 1).fill(INF);
  dp[x] = 0;
  for (let i = x; i <= y; i++)
    for (const j of [i + n, i * 2, i * 3]) if (j <= y) dp[j] = Math.min(dp[j], dp[i] + 1);
  return dp[y] >= INF ? -1 : dp[y];
}
