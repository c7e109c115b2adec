// verdict: wrong
// approach: queue
// finding: missed-move
import java.util.*;
import java.util.stream.*;

class Solution {
    public int solution(int x, int y, int n) {
        Set<Integer> level = Set.of(x);
        Set<Integer> seen = new HashSet<>(level);
        for (int count = 0; !level.isEmpty(); count++) {
            if (level.contains(y)) return count;
            level = level.stream()
                .flatMap(v -> Stream.of(v + n, v * 2, v * 2)) //!
                .filter(v -> v <= y && seen.add(v))
                .collect(Collectors.toSet());
        }
        return -1;
    }
}
