import java.util.*;

class Solution {
    public int solution(int x, int y, int n) {
        boolean[] seen = new boolean[y + 1];
        List<int[]> queue = new ArrayList<>();
        queue.add(new int[] {x, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.remove(0);
            if (now[0] == y) return now[1];
            if (seen[now[0]]) continue;
            seen[now[0]] = true;
            for (int next : new int[] {now[0] + n, now[0] * 2, now[0] * 3}) {
                if (next <= y) queue.add(new int[] {next, now[1] + 1});
            }
        }
        return -1;
    }
}
