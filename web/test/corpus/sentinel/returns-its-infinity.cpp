// verdict: wrong
// approach: table
// finding: too-few 12
// cause: sentinel 12
// input: 2, 3, 2
// got: 1000000000
#include <vector>
#include <algorithm>
using namespace std;
#define INF 1000000000

int solution(int x, int y, int n) {
    vector<long> t(y + 1, INF);
    t[x] = 0;
    for (int i = x; i < y; i++)
        for (int j : {i + n, i * 2, i * 3})
            if (j <= y) t[j] = min(t[j], t[i] + 1L);
    return t[y]; //!
}
