function solution(x, y, n) {
  if (x === y) return 0;
  const dp = Array(y + 1).fill(Infinity);
  for (const w of [x + n, x * 2, x * 3]) if (w <= y) dp[w] = 1;
  for (let v = x + 1; v < y; v++) {
    for (const w of [v + n, v * 2, v * 3]) if (w <= y) dp[w] = Math.min(dp[w], dp[v] + 1);
  }
  return dp[y] === Infinity ? -1 : dp[y];
}
