// verdict: wrong
// approach: table
// finding: missed-move 4
// cause: bound 4
function solution(x, y, n) {
  const dp = new Array(y + 1).fill(Infinity);
  dp[x] = 0;
  for (let i = x + 1; i < y; i++) { //!
    if (i - n >= x) dp[i] = Math.min(dp[i], dp[i - n] + 1);
    if (i % 2 === 0) dp[i] = Math.min(dp[i], dp[i / 2] + 1);
    if (i % 3 === 0) dp[i] = Math.min(dp[i], dp[i / 3] + 1);
  }
  return dp[y] === Infinity ? -1 : dp[y];
}
