// verdict: wrong
// approach: queue
// finding: lost-count 14
// cause: count 10
// input: 1, 2, 1
// got: 2
#include <queue>
#include <cstring>
using namespace std;
int visit[1000001];

int solution(int x, int y, int n) {
    memset(visit, 0, sizeof(int) * (y + 1));
    queue<int> q;
    q.push(x);
    visit[x] = 1; //!
    while (q.size()) {
        int a = q.front(); q.pop();
        if (a == y) return visit[a]; //!
        for (int b : {a + n, a * 2, a * 3}) if (b <= y && !visit[b]) visit[b] = visit[a] + 1, q.push(b);
    }
    return -1;
}
