#include <queue>
#include <unordered_set>
#include <utility>

using namespace std;

int solution(int x, int y, int n) {
    queue<pair<int, int>> waiting;  // (value, count)
    unordered_set<int> visited;
    waiting.push({x, 0});
    visited.insert(x);
    while (!waiting.empty()) {
        auto [value, count] = waiting.front();
        waiting.pop();
        // 1. Stop at y
        if (value == y) return count;
        for (int after : {value + n, value * 2, value * 3}) {
            // 2. Drop what is too large
            if (after > y) continue;
            // 3. Skip what was visited
            if (visited.count(after)) continue;
            visited.insert(after);
            // 4. Queue the new value
            waiting.push({after, count + 1});
        }
    }
    return -1;
}
