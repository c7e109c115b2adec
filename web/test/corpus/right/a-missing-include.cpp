// verdict: pass
// notes: missing-include 7
#include <string>
#include <vector>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> d(y + 1, -1);
    queue<int> q;
    q.push(x), d[x] = 0;
    for (; !q.empty(); q.pop())
        for (int w : {q.front() + n, q.front() * 2, q.front() * 3})
            if (w <= y && d[w] < 0) d[w] = d[q.front()] + 1, q.push(w);
    return d[y];
}
