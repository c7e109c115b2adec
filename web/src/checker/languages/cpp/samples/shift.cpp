#include <vector>
using namespace std;

int solution(int x, int y, int n) {
    vector<bool> seen(y + 1);
    vector<pair<int, int>> waiting = {{x, 0}};
    while (!waiting.empty()) {
        auto [value, count] = waiting.front();
        waiting.erase(waiting.begin());
        if (value == y) return count;
        if (seen[value]) continue;
        seen[value] = true;
        for (int next : {value + n, value * 2, value * 3}) {
            if (next <= y) waiting.push_back({next, count + 1});
        }
    }
    return -1;
}
