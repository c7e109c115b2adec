// verdict: wrong
// approach: table
// finding: too-few 9
// cause: overflow 4
class Solution {
    public int solution(int x, int y, int n) {
        int[] dp = new int[y + 1];
        java.util.Arrays.fill(dp, Integer.MAX_VALUE); //!
        dp[x] = 0;
        for (int i = x + 1; i <= y; i++) {
            int least = dp[Math.max(0, i - n)];
            for (int k = 2; k <= 3; k++) if (i % k == 0) least = Math.min(least, dp[i / k]);
            dp[i] = least + 1; //!
        }
        return dp[y] == Integer.MAX_VALUE ? -1 : dp[y];
    }
}
