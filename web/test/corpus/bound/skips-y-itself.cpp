// verdict: wrong
// approach: queue
// finding: missed-move 12
// cause: bound 12
#include <queue>
#include <unordered_map>
using namespace std;

int solution(int x, int y, int n) {
    unordered_map<int, int> dist{{x, 0}};
    queue<int> q;
    for (q.push(x); !q.empty(); q.pop()) {
        int v = q.front();
        if (v == y) return dist[v];
        for (int w : {v + n, v * 2, v * 3}) {
            if (w >= y || dist.count(w)) continue; //!
            dist[w] = dist[v] + 1;
            q.push(w);
        }
    }
    return -1;
}
