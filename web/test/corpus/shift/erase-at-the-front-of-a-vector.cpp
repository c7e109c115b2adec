// verdict: slow
// approach: queue
// cause: shift 11
#include <vector>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> dist(y + 1, -1);
    vector<int> q;
    q.push_back(x);
    dist[x] = 0;
    while (!q.empty()) {
        int v = q[0];
        q.erase(q.begin()); //!
        for (int w : {v + n, v * 2, v * 3})
            if (w <= y && dist[w] < 0) { dist[w] = dist[v] + 1; q.push_back(w); }
    }
    return dist[y];
}
