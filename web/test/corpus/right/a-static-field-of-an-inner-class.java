// verdict: pass
// notes: not-portable 3
import java.util.*;
class Solution {
  class Node { static int made = 0; int v; }
  public int solution(int x, int y, int n) {
    int[] dist = new int[y + 1];
    Arrays.fill(dist, -1);
    dist[x] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(x);
    while (!queue.isEmpty()) {
      int from = queue.poll();
      for (int i = 0; i < 3; i++) {
        int next = i == 0 ? from + n : from * (i + 1);
        if (next > y || dist[next] != -1) continue;
        dist[next] = dist[from] + 1;
        queue.add(next);
      }
    }
    return dist[y];
  }
}
