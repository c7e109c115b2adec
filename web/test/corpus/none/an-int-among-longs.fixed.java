import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        Set<Long> seen = new HashSet<>();
        Set<Long> level = new HashSet<>();
        level.add((long) x);
        int count = 0;
        while (!level.isEmpty()) {
            if (level.contains((long) y)) return count;
            Set<Long> next = new HashSet<>();
            for (long v : level) {
                if (seen.contains(v)) continue;
                seen.add(v);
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
