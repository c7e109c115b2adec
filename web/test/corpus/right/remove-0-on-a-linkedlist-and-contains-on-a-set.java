// verdict: pass
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        List<int[]> list = new LinkedList<>();
        Set<Integer> seen = new HashSet<>();
        list.add(new int[] {x, 0});
        while (!list.isEmpty()) {
            int[] now = list.remove(0);
            if (now[0] == y) return now[1];
            for (int w : new int[] {now[0] + n, now[0] * 2, now[0] * 3})
                if (w <= y && !seen.contains(w)) { seen.add(w); list.add(new int[] {w, now[1] + 1}); }
        }
        return -1;
    }
}
