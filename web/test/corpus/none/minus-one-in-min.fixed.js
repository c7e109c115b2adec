function solution(x, y, n) {
  const dp = Array(y + 1).fill(-1);
  dp[x] = 0;
  for (let i = x; i <= y; i++) {
    if (dp[i] === -1) continue;
    for (const to of [i + n, i * 2, i * 3]) {
      if (to <= y) dp[to] = dp[to] === -1 ? dp[i] + 1 : Math.min(dp[to], dp[i] + 1);
    }
  }
  return dp[y];
}
