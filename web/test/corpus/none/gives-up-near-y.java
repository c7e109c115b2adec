// verdict: wrong
// approach: queue
// finding: missed-move
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        Queue<int[]> q = new LinkedList<>();
        Set<Integer> seen = new HashSet<>();
        q.add(new int[]{x, 0});
        while (!q.isEmpty()) {
            int[] c = q.poll();
            if (c[0] == y) return c[1];
            int gap = y - c[0];
            if (gap < n || !seen.add(c[0])) continue; //!
            q.add(new int[]{c[0] + n, c[1] + 1});
            q.add(new int[]{c[0] * 2, c[1] + 1});
            q.add(new int[]{c[0] * 3, c[1] + 1});
        }
        return -1;
    }
}
