// verdict: wrong
// approach: table
// finding: lost-count 9
// cause: same-value 3
class Solution {
    public int solution(int x, int y, int n) {
        int[] dp = new int[y + 1]; //!
        for (int i = x; i < y; i++) {
            if (i != x && dp[i] == 0) continue;
            for (int j : new int[] {i + n, i * 2, i * 3})
                if (j <= y && (dp[j] == 0 || dp[j] > dp[i] + 1)) dp[j] = dp[i] + 1;
        }
        return dp[y] == 0 ? -1 : dp[y]; //!
    }
}
