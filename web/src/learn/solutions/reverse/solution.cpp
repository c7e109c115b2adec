#include <queue>
#include <unordered_map>

using namespace std;

int solution(int x, int y, int n) {
    unordered_map<int, int> steps{{y, 0}};
    queue<int> waiting;
    waiting.push(y);
    while (!waiting.empty()) {
        int value = waiting.front();
        waiting.pop();
        if (value == x) return steps[value];
        // 0 is below every x, so it stands for "does not divide"
        int half = value % 2 == 0 ? value / 2 : 0;
        int third = value % 3 == 0 ? value / 3 : 0;
        for (int next : {value - n, half, third}) {
            if (next >= x && steps.emplace(next, steps[value] + 1).second) waiting.push(next);
        }
    }
    return -1;
}
