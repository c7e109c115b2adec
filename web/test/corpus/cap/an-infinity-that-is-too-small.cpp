// verdict: wrong
// approach: table
// cause: cap 4
#include <vector>
#include <algorithm>
using namespace std;
const int INF = 99999; //!

int solution(int x, int y, int n) {
    vector<int> t(y + 1, INF);
    t[x] = 0;
    for (int i = x; i < y; i++)
        for (int j : {i + n, i * 2, i * 3})
            if (j <= y) t[j] = min(t[j], t[i] + 1);
    return t[y] == INF ? -1 : t[y];
}
