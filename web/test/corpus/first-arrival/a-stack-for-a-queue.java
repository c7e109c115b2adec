// verdict: wrong
// approach: depth-first
// finding: missed-move
// cause: first-arrival 8
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        boolean[] seen = new boolean[y + 1];
        Stack<int[]> stack = new Stack<>();
        stack.push(new int[] {x, 0});
        while (!stack.isEmpty()) {
            int[] now = stack.pop(); //!
            if (now[0] == y) return now[1];
            for (int w : new int[] {now[0] + n, now[0] * 2, now[0] * 3})
                if (w <= y && !seen[w]) { seen[w] = true; stack.push(new int[] {w, now[1] + 1}); }
        }
        return -1;
    }
}
