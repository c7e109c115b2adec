// verdict: slow
// approach: queue
// cause: no-visited 13
import java.awt.Point;
import java.util.*;

class Solution {
    public int solution(int x, int y, int n) {
        Queue<Point> queue = new LinkedList<>();
        queue.add(new Point(x, 0));
        while (!queue.isEmpty()) {
            Point point = queue.poll();
            int value = point.x;
            if (value == y) return point.y;
            if (value + n <= y) queue.add(new Point(value + n, point.y + 1)); //!
            if (value * 2 <= y) queue.add(new Point(value * 2, point.y + 1)); //!
            if (value * 3 <= y) queue.add(new Point(value * 3, point.y + 1)); //!
        }
        return -1;
    }
}
