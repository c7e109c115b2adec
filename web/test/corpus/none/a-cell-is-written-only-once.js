// verdict: wrong
// approach: table
// finding: missed-move 7
function solution(x, y, n) {
    const dp = new Array(y + 1).fill(0);
    dp[x] = 1;
    for (let i = x; i <= y; i++) {
        if (!dp[i]) continue;
        [i + n, i * 2, i * 3].forEach(v => {
            if (v <= y && !dp[v]) dp[v] = dp[i] + 1; //!
        });
    }
    return dp[y] - 1;
}
