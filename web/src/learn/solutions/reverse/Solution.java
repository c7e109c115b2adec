import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

class Solution {
    public int solution(int x, int y, int n) {
        Map<Integer, Integer> distance = new HashMap<>();
        distance.put(y, 0);
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(y);
        while (!queue.isEmpty()) {
            int value = queue.poll();
            if (value == x) return distance.get(value);
            // 0 is below every x, so it stands for "does not divide"
            int half = value % 2 == 0 ? value / 2 : 0;
            int third = value % 3 == 0 ? value / 3 : 0;
            for (int next : new int[] {value - n, half, third}) {
                if (next < x || distance.containsKey(next)) continue;
                distance.put(next, distance.get(value) + 1);
                queue.add(next);
            }
        }
        return -1;
    }
}
