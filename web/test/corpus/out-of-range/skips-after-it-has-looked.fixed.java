import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        int[] dist = new int[y + 1];
        Queue<Integer> queue = new ArrayDeque<>(List.of(x));
        while (!queue.isEmpty()) {
            int now = queue.poll();
            if (now == y) return dist[y];
            int[] next = {now + n, now * 2, now * 3};
            for (int i = 0; i < 3; i++) {
                // Skip what is known, or too large.
                if (next[i] > y || dist[next[i]] != 0) continue;
                dist[next[i]] = dist[now] + 1;
                queue.add(next[i]);
            }
        }
        return -1;
    }
}
