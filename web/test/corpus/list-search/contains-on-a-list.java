// verdict: slow
// approach: queue
// cause: list-search 10
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        List<Integer> visited = new ArrayList<>();
        Deque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {x, 0});
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[0] == y) return now[1];
            if (now[0] > y || visited.contains(now[0])) continue; //!
            visited.add(now[0]);
            for (int w : new int[] {now[0] + n, now[0] * 2, now[0] * 3}) q.add(new int[] {w, now[1] + 1});
        }
        return -1;
    }
}
