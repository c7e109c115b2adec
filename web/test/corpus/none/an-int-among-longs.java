// verdict: wrong
// approach: queue
// finding: lost-count 18
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        Set<Long> level = new HashSet<>();
        level.add((long) x);
        int count = 0;
        while (!level.isEmpty()) {
            if (level.contains(y)) return count; //!
            Set<Long> next = new HashSet<>();
            for (long v : level) {
                if (v + n <= y) next.add(v + n);
                if (v * 2 <= y) next.add(v * 2);
                if (v * 3 <= y) next.add(v * 3);
            }
            level = next;
            count++;
        }
        return -1;
    }
}
