// verdict: wrong
// approach: table
// finding: too-few 17
// cause: sentinel 17
// notes: not-portable 1, not-portable 5
package programmers.level2;

import java.util.Arrays;

public class ConvertNumber {
    public static int solution(int x, int y, int n) {
        int[] dp = new int[y + 1];
        Arrays.fill(dp, Integer.MAX_VALUE);
        dp[x] = 0;
        for (int i = x + 1; i <= y; i++) {
            int best = Integer.MAX_VALUE;
            if (i - n >= x) best = Math.min(best, dp[i - n]);
            if (i % 2 == 0) best = Math.min(best, dp[i / 2]);
            if (i % 3 == 0) best = Math.min(best, dp[i / 3]);
            if (best != Integer.MAX_VALUE) dp[i] = best + 1;
        }
        return dp[y]; //!
    }

    public static void main(String[] args) {
        System.out.println(solution(10, 40, 5));
    }
}
