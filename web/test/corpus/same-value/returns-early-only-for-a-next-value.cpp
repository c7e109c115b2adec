// verdict: wrong
// approach: queue
// finding: lost-count 17
// cause: same-value 6
#include <queue>
#include <vector>
using namespace std;

int solution(int x, int y, int n) {
    vector<bool> chk(y + 1); //!
    queue<pair<int, int>> q;
    q.push({x, 0});
    while (!q.empty()) {
        auto [cur, cnt] = q.front(); q.pop();
        int cand[3] = {cur + n, cur * 2, cur * 3};
        for (int i = 0; i < 3; i++) {
            if (cand[i] == y) return cnt + 1;
            if (cand[i] < y && !chk[cand[i]]) { chk[cand[i]] = true; q.push({cand[i], cnt + 1}); }
        }
    }
    return -1;
}
