// verdict: wrong
// approach: queue
// finding: lost-count 15
// cause: count 15
import java.util.*;

class Solution {
    public int solution(int x, int y, int n) {
        int answer = 0;
        Queue<Integer> queue = new LinkedList<>();
        Set<Integer> visited = new HashSet<>();
        queue.add(x);
        while (!queue.isEmpty()) {
            int now = queue.poll();
            if (now == y) return answer;
            if (now + n <= y && visited.add(now + n)) queue.add(now + n);
            if (now * 2 <= y && visited.add(now * 2)) queue.add(now * 2);
            if (now * 3 <= y && visited.add(now * 3)) queue.add(now * 3);
            answer++; //!
        }
        return -1;
    }
}
