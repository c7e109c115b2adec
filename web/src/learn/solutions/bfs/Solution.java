import java.util.*;

class Solution {
    public int solution(int x, int y, int n) {
        Queue<int[]> queue = new ArrayDeque<>(); // (value, count)
        Set<Integer> visited = new HashSet<>();
        queue.add(new int[] {x, 0});
        visited.add(x);
        while (!queue.isEmpty()) {
            int[] front = queue.poll();
            int value = front[0], count = front[1];
            // 1. Stop at y
            if (value == y) return count;
            for (int after : new int[] {value + n, value * 2, value * 3}) {
                // 2. Drop what is too large
                if (after > y) continue;
                // 3. Skip what was visited
                if (visited.contains(after)) continue;
                visited.add(after);
                // 4. Queue the new value
                queue.add(new int[] {after, count + 1});
            }
        }
        return -1;
    }
}
