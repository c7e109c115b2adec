// verdict: wrong
// approach: queue
// finding: missed-move 15
// cause: bound 15
import java.util.*;
class Solution {
  static final boolean RUN = true;
  public int solution(int x, int y, int n) {
    int[] dist = new int[y + 1];
    Arrays.fill(dist, -1);
    dist[x] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(x);
    while (RUN) {
      if (queue.isEmpty()) return dist[y];
      int from = queue.poll();
      for (int i = 0; i < 3; i++) {
        int next = i == 0 ? from + n : from * (i + 1);
        if (next >= y || dist[next] != -1) continue; //!
        dist[next] = dist[from] + 1;
        queue.add(next);
      }
    }
  }
}
