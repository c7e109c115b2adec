// verdict: wrong
// approach: queue
// finding: missed-move 11
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        int[] d = new int[y + 1];
        Queue<Integer> q = new ArrayDeque<>();
        q.add(x);
        d[x] = 1;
        while (!q.isEmpty()) {
            int v = q.poll();
            for (int w : new int[]{v * 3, v * 2, v + n}) {
                if (w > y) break; //!
                if (d[w] > 0) continue;
                d[w] = d[v] + 1;
                q.add(w);
            }
        }
        return d[y] - 1;
    }
}
