// verdict: crash
// approach: queue
// cause: out-of-range 5
// also: bound
// error: out-of-range
import java.util.*;
public class Solution {
    static class Node { int value, count; Node(int v, int c) { value = v; count = c; } }
    public int solution(int x, int y, int n) {
        boolean[] visited = new boolean[1000000]; //!
        Queue<Node> q = new ArrayDeque<>();
        q.add(new Node(x, 0));
        while (!q.isEmpty()) {
            Node now = q.poll();
            if (now.value == y) return now.count;
            for (int w : new int[] {now.value + n, now.value * 2, now.value * 3})
                if (w <= y && !visited[w]) { visited[w] = true; q.add(new Node(w, now.count + 1)); } //!
        }
        return -1;
    }
}
