// verdict: wrong
// approach: queue
// finding: lost-count 13
// cause: state 4
#include <queue>
using namespace std;
int factors[2] = {2, 3};
int counts[1000001]; //!
bool seen[1000001];

int solution(int x, int y, int n) {
    queue<int> q;
    q.push(x);
    while (!q.empty()) {
        int v = q.front();
        q.pop();
        if (v == y) return counts[v];
        for (int i = 0; i < 3; i++) {
            int next = i < 2 ? v * factors[i] : v + n;
            if (next > y || seen[next]) continue;
            seen[next] = true;
            counts[next] = counts[v] + 1;
            q.push(next);
        }
    }
    return -1;
}
