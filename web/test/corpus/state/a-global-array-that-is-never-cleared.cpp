// verdict: wrong
// approach: queue
// finding: missed-move 12
// cause: state 3
#include <queue>
using namespace std;
bool visited[1000001]; //!

int solution(int x, int y, int n) {
    queue<pair<int, int>> q;
    q.push(make_pair(x, 0));
    while (!q.empty()) {
        int v = q.front().first, c = q.front().second;
        q.pop();
        if (v == y) return c;
        if (v > y || visited[v]) continue;
        visited[v] = true;
        q.push({v + n, c + 1}); q.push({v * 2, c + 1}); q.push({v * 3, c + 1});
    }
    return -1;
}
