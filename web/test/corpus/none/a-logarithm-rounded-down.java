// verdict: wrong
// approach: table
// finding: too-few 6
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        // y is x times a power of 3, and no move beats tripling
        if (n <= 2 * x && y % x == 0 && 531441 % (y / x) == 0)
            return (int) (Math.log(y / x) / Math.log(3)); //!
        int[] dp = new int[y + 1];
        Arrays.fill(dp, 1 << 29);
        dp[x] = 0;
        for (int i = x; i <= y; i++)
            for (int j : new int[]{i + n, i * 2, i * 3})
                if (j <= y) dp[j] = Math.min(dp[j], dp[i] + 1);
        return dp[y] >= 1 << 29 ? -1 : dp[y];
    }
}
