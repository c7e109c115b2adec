// verdict: wrong
// approach: table
// finding: too-few 12
// cause: state 2
class Solution {
    static int best = Integer.MAX_VALUE; //!
    public int solution(int x, int y, int n) {
        int[] steps = new int[y + 1];
        steps[x] = 1;
        for (int v = x; v <= y; v++) {
            if (steps[v] == 0) continue;
            if (v == y) best = Math.min(best, steps[v] - 1);
            for (int w : new int[] {v + n, v * 2, v * 3})
                if (w <= y && (steps[w] == 0 || steps[w] > steps[v] + 1)) steps[w] = steps[v] + 1;
        }
        return best == Integer.MAX_VALUE ? -1 : best;
    }
}
