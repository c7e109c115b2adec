// verdict: crash
// approach: table
// cause: overflow 12
// error: overflow
#include <climits>
#include <vector>
#include <algorithm>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> cost(y + 1, INT_MAX);
    cost[x] = 0;
    for (int i = x + 1; i <= y; i++) {
        if (i - n >= x) cost[i] = min(cost[i], cost[i - n] + 1); //!
        if (i % 2 == 0) cost[i] = min(cost[i], cost[i / 2] + 1); //!
        if (i % 3 == 0) cost[i] = min(cost[i], cost[i / 3] + 1); //!
    }
    return cost[y] == INT_MAX ? -1 : cost[y];
}
