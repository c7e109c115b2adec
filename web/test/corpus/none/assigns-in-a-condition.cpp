// verdict: wrong
// approach: queue
// finding: lost-count 13
#include <queue>
#include <vector>
using namespace std;
int solution(int x, int y, int n) {
    vector<int> d(y + 1, -1);
    queue<int> q;
    d[x] = 0; q.push(x);
    while (!q.empty()) {
        int v = q.front(); q.pop();
        int next[3] = {v + n, v * 2, v * 3};
        for (int k = 0; k < 3; k++) {
            if (next[k] > y) continue;
            if (d[next[k]] = -1) { d[next[k]] = d[v] + 1; q.push(next[k]); } //!
        }
    }
    return d[y];
}
