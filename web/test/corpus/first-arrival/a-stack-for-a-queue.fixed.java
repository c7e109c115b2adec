import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        boolean[] seen = new boolean[y + 1];
        Queue<int[]> stack = new ArrayDeque<>();
        stack.add(new int[] {x, 0});
        while (!stack.isEmpty()) {
            int[] now = stack.poll();
            if (now[0] == y) return now[1];
            for (int w : new int[] {now[0] + n, now[0] * 2, now[0] * 3})
                if (w <= y && !seen[w]) { seen[w] = true; stack.add(new int[] {w, now[1] + 1}); }
        }
        return -1;
    }
}
