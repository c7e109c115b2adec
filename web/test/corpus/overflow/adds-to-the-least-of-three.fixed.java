class Solution {
    public int solution(int x, int y, int n) {
        int[] dp = new int[y + 1];
        java.util.Arrays.fill(dp, 1000000000);
        dp[x] = 0;
        for (int i = x + 1; i <= y; i++) {
            int least = dp[Math.max(0, i - n)];
            for (int k = 2; k <= 3; k++) if (i % k == 0) least = Math.min(least, dp[i / k]);
            dp[i] = least + 1;
        }
        return dp[y] >= 1000000000 ? -1 : dp[y];
    }
}
