// verdict: slow
// approach: queue
// cause: list-search 12
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> history;
    queue<pair<int, int>> q;
    for (q.push({x, 0}); !q.empty(); q.pop()) {
        auto [v, c] = q.front();
        if (v == y) return c;
        if (v > y || find(history.begin(), history.end(), v) != history.end()) continue; //!
        history.push_back(v);
        for (int w : {v + n, v * 2, v * 3}) q.push({w, c + 1});
    }
    return -1;
}
