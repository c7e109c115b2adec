// verdict: wrong
// approach: one-path
// finding: missed-move 7
// cause: greedy 5
class Solution {
    public int solution(int x, int y, int n) {
        int answer = 0;
        for (; y > x; answer++) {
            if (y % 3 == 0 && y / 3 >= x) y /= 3; //!
            else if (y % 2 == 0 && y / 2 >= x) y /= 2;
            else y -= n;
        }
        return y == x ? answer : -1;
    }
}
