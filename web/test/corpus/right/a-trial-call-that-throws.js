// verdict: pass
// notes: not-portable 8
function solution(x, y, n) {
  const dp = Array(y + 1).fill(Infinity);
  dp[x] = 0;
  for (let i = x; i <= y; i++)
    for (const j of [i + n, i * 2, i * 3]) if (j <= y) dp[j] = Math.min(dp[j], dp[i] + 1);
  return dp[y] === Infinity ? -1 : dp[y];
}
console.log(solution(x, y, n));
