function solution(x, y, n) {
  const dp = Array(y + 1).fill(Infinity);
  dp[x] = 0;
  for (let v = x; v < y; v++) for (const w of [v + n, v * 2, v * 3]) if (w <= y) dp[w] = Math.min(dp[w], dp[v] + 1);
  return dp[y] === Infinity ? -1 : dp[y];
}
