// verdict: wrong
// approach: queue
// finding: missed-move 13
// cause: bound 13
import java.util.*;
class Solution {
  public int solution(int x, int y, int n) {
    int[] dist = new int[y + 1];
    Arrays.fill(dist, -1);
    dist[x] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(x);
    while (!queue.isEmpty()) {
      int from = queue.poll();
      for (int i = 0; i < 3; i++) {
        int to = i == 0 ? from + n : from * (i + 1);
        if (to >= y || dist[to] != -1) continue; //!
        dist[to] = dist[from] + 1;
        queue.add(to);
      }
    }
    return dist[y];
  }
}
