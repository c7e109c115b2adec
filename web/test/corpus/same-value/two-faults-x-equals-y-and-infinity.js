// verdict: wrong
// approach: table
// cause: same-value 2
// also: sentinel
// input: 2, 2, 1
// got: Infinity
function solution(x, y, n) {
  const dp = Array(y + 1).fill(Infinity); //!
  for (const w of [x + n, x * 2, x * 3]) if (w <= y) dp[w] = 1;
  for (let v = x + 1; v < y; v++) {
    for (const w of [v + n, v * 2, v * 3]) if (w <= y) dp[w] = Math.min(dp[w], dp[v] + 1);
  }
  return dp[y]; //!
}
