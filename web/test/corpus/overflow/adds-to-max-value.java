// verdict: wrong
// approach: table
// finding: too-few 8
// cause: overflow 8
import java.util.Arrays;
class Solution {
    public int solution(int x, int y, int n) {
        int[] dp = new int[y + 1];
        Arrays.fill(dp, Integer.MAX_VALUE); //!
        dp[x] = 0;
        for (int i = x; i <= y; i++) {
            if (i + n <= y) dp[i + n] = Math.min(dp[i + n], dp[i] + 1); //!
            if (i * 2 <= y) dp[i * 2] = Math.min(dp[i * 2], dp[i] + 1);
            if (i * 3 <= y) dp[i * 3] = Math.min(dp[i * 3], dp[i] + 1);
        }
        return dp[y] == Integer.MAX_VALUE ? -1 : dp[y];
    }
}
