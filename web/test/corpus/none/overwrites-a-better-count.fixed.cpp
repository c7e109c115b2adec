#include <vector>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> t(y + 1, -1);
    t[x] = 0;
    for (int i = x; i < y; i++)
        if (t[i] >= 0)
            for (int j : {i + n, i * 2, i * 3})
                if (j <= y) if (t[j] == -1 || t[i] + 1 < t[j]) t[j] = t[i] + 1;
    return t[y];
}
