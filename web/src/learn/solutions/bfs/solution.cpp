#include <queue>
#include <vector>

using namespace std;

int solution(int x, int y, int n) {
    vector<int> seen(y + 1);  // distance + 1, so that 0 means "not seen"
    seen[x] = 1;
    queue<int> waiting;
    waiting.push(x);
    while (!waiting.empty()) {
        int value = waiting.front();
        waiting.pop();
        if (value == y) return seen[value] - 1;
        for (int next : {value + n, value * 2, value * 3}) {
            if (next > y || seen[next]) continue;
            seen[next] = seen[value] + 1;
            waiting.push(next);
        }
    }
    return -1;
}
