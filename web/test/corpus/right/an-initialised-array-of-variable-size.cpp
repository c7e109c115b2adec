// verdict: pass
// notes: not-portable 2
int solution(int x, int y, int n) {
    int d[y + 1] = {0};
    d[x] = 1;
    for (int i = x; i < y; i++) {
        int to[] = {i + n, i * 2, i * 3};
        for (int w : to)
            if (d[i] && w <= y && (!d[w] || d[w] > d[i] + 1)) d[w] = d[i] + 1;
    }
    return d[y] - 1;
}
