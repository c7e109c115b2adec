// verdict: slow
// approach: queue
// cause: no-visited 10
import java.util.*;
class Solution {
    public int solution(int x, int y, int n) {
        int[] far = new int[y + 1];
        Queue<int[]> todo = new LinkedList<>();
        todo.add(new int[] {y, 0});
        while (!todo.isEmpty()) {
            int[] now = todo.poll();
            if (now[0] == x) return now[1];
            if (now[0] % 3 == 0 && far[now[0] / 3] == 0) todo.add(new int[] {now[0] / 3, now[1] + 1}); //!
            if (now[0] % 2 == 0 && far[now[0] / 2] == 0) todo.add(new int[] {now[0] / 2, now[1] + 1});
            if (now[0] - n > 0 && far[now[0] - n] == 0) todo.add(new int[] {now[0] - n, now[1] + 1});
        }
        return -1;
    }
}
