// verdict: wrong
// approach: queue
// finding: lost-count 19
import java.util.*;

class Solution {
    public int solution(int x, int y, int n) {
        Integer goal = y;
        Queue<List<Integer>> queue = new LinkedList<>();
        boolean[] visited = new boolean[y + 1];
        queue.offer(Arrays.asList(x, 0));
        while (!queue.isEmpty()) {
            List<Integer> now = queue.poll();
            if (now.get(0) == goal) return now.get(1); //!
            int value = now.get(0);
            for (int next : new int[] {value + n, value * 2, value * 3}) {
                if (next > y || visited[next]) continue;
                visited[next] = true;
                queue.offer(Arrays.asList(next, now.get(1) + 1));
            }
        }
        return -1;
    }
}
