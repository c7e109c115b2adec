// verdict: wrong
// cause: bound 17
import java.util.*;
import java.util.function.*;
class Solution {
    enum Op {
        ADD(Integer::sum), DOUBLE((v, n) -> Math.multiplyExact(v, 2)), TRIPLE((v, n) -> Math.multiplyExact(v, 3));
        final IntBinaryOperator f;
        Op(IntBinaryOperator f) { this.f = f; }
    }
    public int solution(int x, int y, int n) {
        int[] d = new int[y + 1];
        Queue<Integer> q = new LinkedList<>(List.of(x));
        while (!q.isEmpty()) {
            int v = q.poll();
            if (v == y) return d[v];
            for (Op op : Op.values()) {
                int w = op.f.applyAsInt(v, n);
                if (w < y && d[w] == 0) { d[w] = d[v] + 1; q.add(w); } //!
            }
        }
        return -1;
    }
}
