import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public int solution(int x, int y, int n) {
        int[] seen = new int[y + 1]; // distance + 1, so that 0 means "not seen"
        seen[x] = 1;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(x);
        while (!queue.isEmpty()) {
            int value = queue.poll();
            if (value == y) return seen[value] - 1;
            for (int next : new int[] {value + n, value * 2, value * 3}) {
                if (next > y || seen[next] != 0) continue;
                seen[next] = seen[value] + 1;
                queue.add(next);
            }
        }
        return -1;
    }
}
