#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

int solution(int x, int y, int n) {
    vector<int> best(y + 1, INT_MAX);
    best[x] = 0;
    for (int value = x; value < y; value++) {
        if (best[value] == INT_MAX) continue;
        for (int next : {value + n, value * 2, value * 3}) {
            if (next <= y) best[next] = min(best[next], best[value] + 1);
        }
    }
    return best[y] == INT_MAX ? -1 : best[y];
}
