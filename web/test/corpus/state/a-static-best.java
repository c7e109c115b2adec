// verdict: wrong
class Solution {
    static int best = Integer.MAX_VALUE; //!
    void dfs(int v, int y, int n, int depth) {
        if (v == y) best = Math.min(best, depth);
        if (v >= y || depth >= best) return;
        dfs(v * 3, y, n, depth + 1);
        dfs(v * 2, y, n, depth + 1);
        dfs(v + n, y, n, depth + 1);
    }
    public int solution(int x, int y, int n) {
        dfs(x, y, n, 0);
        return best == Integer.MAX_VALUE ? -1 : best;
    }
}
