// verdict: pass or undecided
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        PriorityQueue<long[]> pq = new PriorityQueue<>(Comparator.<long[]>comparingLong(a -> a[1]).thenComparingLong(a -> -a[0]));
        Set<String> seen = new HashSet<>();
        pq.add(new long[]{x, 0});
        while (!pq.isEmpty()) {
            long[] c = pq.poll();
            if (c[0] == y) return (int) c[1];
            if (c[0] > y || !seen.add(String.valueOf(c[0]))) continue;
            pq.add(new long[]{c[0] + n, c[1] + 1});
            pq.add(new long[]{c[0] * 2, c[1] + 1});
            pq.add(new long[]{c[0] * 3, c[1] + 1});
        }
        return -1;
    }
}
