// verdict: slow
// approach: queue
// cause: shift 12
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int solution(int x, int y, int n) {
        int[] distance = new int[y + 1];
        List<Integer> waiting = new ArrayList<>();
        waiting.add(x);
        distance[x] = 1;
        while (waiting.size() > 0) {
            int now = waiting.get(0);
            waiting.remove(0); //!
            for (int next : new int[] {now + n, now * 2, now * 3}) {
                if (next > y || distance[next] > 0) continue;
                distance[next] = distance[now] + 1;
                waiting.add(next);
            }
        }
        return distance[y] - 1;
    }
}
