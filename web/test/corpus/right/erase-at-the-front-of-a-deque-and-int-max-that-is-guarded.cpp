// verdict: pass
#include <bits/stdc++.h>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> best(y + 1, INT_MAX);
    deque<int> waiting{x};
    best[x] = 0;
    while (!waiting.empty()) {
        int now = waiting.front();
        waiting.erase(waiting.begin());
        for (int next : {now + n, now * 2, now * 3})
            if (next <= y && best[next] == INT_MAX) { best[next] = best[now] + 1; waiting.push_back(next); }
    }
    return best[y] == INT_MAX ? -1 : best[y];
}
