// verdict: crash
// approach: depth-first
// cause: recursion 5
// error: recursion
class Solution {
    int[] memo;
    int go(int v, int y, int n) {
        if (v >= y) return v == y ? 0 : 10000000;
        if (memo[v] == 0) memo[v] = 1 + Math.min(go(v + n, y, n), Math.min(go(v * 2, y, n), go(v * 3, y, n))); //!
        return memo[v];
    }
    public int solution(int x, int y, int n) {
        memo = new int[y + 1];
        return go(x, y, n) >= 10000000 ? -1 : go(x, y, n);
    }
}
