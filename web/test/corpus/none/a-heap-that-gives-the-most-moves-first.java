// verdict: wrong
// finding: lost-count 13
// notes: not-portable 4
import java.util.*;

class Solution {
    record State(long value, int moves) {}

    public int solution(int x, int y, int n) {
        var heap = new PriorityQueue<State>((a, b) -> b.moves() - a.moves()); //!
        var done = new HashSet<Long>();
        heap.add(new State(y, 0));
        while (!heap.isEmpty()) {
            State state = heap.poll();
            long value = state.value();
            if (value == x) return state.moves();
            if (value < x || !done.add(value)) continue;
            heap.add(new State(value - n, state.moves() + 1));
            if (value % 2 == 0) heap.add(new State(value / 2, state.moves() + 1));
            if (value % 3 == 0) heap.add(new State(value / 3, state.moves() + 1));
        }
        return -1;
    }
}
