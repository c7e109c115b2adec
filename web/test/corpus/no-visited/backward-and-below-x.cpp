// verdict: slow
// approach: queue
// cause: no-visited 16
#include <string>
#include <vector>
#include <queue>
#include <algorithm>

using namespace std;

int solution(int x, int y, int n) {
    queue<pair<int,int>> q;
    q.push({y, 0});
    while (!q.empty()) {
        int num = q.front().first;
        int cnt = q.front().second;
        q.pop();
        if (num == x) return cnt;
        if (num % 3 == 0 && num / 3 >= x) q.push({num / 3, cnt + 1}); //!
        if (num % 2 == 0) q.push({num / 2, cnt + 1});
        if (num - n > 0) q.push({num - n, cnt + 1});
    }
    return -1;
}
