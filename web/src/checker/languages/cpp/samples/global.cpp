#include <queue>
using namespace std;

bool seen[1000001];

int solution(int x, int y, int n) {
    queue<pair<int, int>> waiting;
    for (waiting.push({x, 0}); !waiting.empty(); waiting.pop()) {
        auto [value, count] = waiting.front();
        if (value == y) return count;
        for (int next : {value + n, value * 2, value * 3}) {
            if (next > y || seen[next]) continue;
            seen[next] = true;
            waiting.push({next, count + 1});
        }
    }
    return -1;
}
