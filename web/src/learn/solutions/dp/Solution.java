import java.util.Arrays;

class Solution {
    private static final int UNREACHED = Integer.MAX_VALUE;

    public int solution(int x, int y, int n) {
        int[] best = new int[y + 1];
        Arrays.fill(best, UNREACHED);
        best[x] = 0;
        for (int value = x; value < y; value++) {
            if (best[value] == UNREACHED) continue;
            for (int next : new int[] {value + n, value * 2, value * 3}) {
                if (next <= y) best[next] = Math.min(best[next], best[value] + 1);
            }
        }
        return best[y] == UNREACHED ? -1 : best[y];
    }
}
