// verdict: wrong
// approach: queue
// finding: missed-move 12
// cause: bound 12
import java.util.*;

class Solution {
    public int solution(int x, int y, int n) {
        Map<Integer, Integer> 횟수 = new HashMap<>();
        Deque<Integer> 큐 = new ArrayDeque<>();
        횟수.put(x, 0);
        큐.addLast(x);
        while (!큐.isEmpty()) {
            int 현재 = 큐.pollFirst();
            for (int 다음 : List.of(현재 + n, 현재 * 2, 현재 * 3)) {
                if (다음 < y && !횟수.containsKey(다음)) { //!
                    횟수.put(다음, 횟수.get(현재) + 1);
                    큐.addLast(다음);
                }
            }
        }
        return 횟수.getOrDefault(y, -1);
    }
}
