// verdict: wrong
// approach: one-path
// finding: missed-move 5
// cause: greedy 4
int solution(int x, int y, int n) {
    int answer = 0;
    while (x != y) {
        if (x * 3 <= y) x *= 3; //!
        else if (x * 2 <= y) x *= 2;
        else if (x + n <= y) x += n;
        else return -1;
        answer++;
    }
    return answer;
}
