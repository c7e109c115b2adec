// verdict: wrong
// approach: table
// finding: lost-count 10
#include <vector>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> t(y + 1, -1);
    t[x] = 0;
    for (int i = x; i < y; i++)
        if (t[i] >= 0)
            for (int j : {i + n, i * 2, i * 3})
                if (j <= y) t[j] = t[i] + 1;
    return t[y];
}
