// verdict: slow
class Solution {
    public int solution(int x, int y, int n) {
        int answer = 0;
        int cur = x;
        while (x < y) { //!
            cur += n;
            answer++;
        }
        return answer;
    }
}
