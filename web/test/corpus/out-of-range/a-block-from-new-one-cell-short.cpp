// verdict: crash
// approach: table
// cause: out-of-range 5
// also: bound
// error: out-of-range
#include <algorithm>
using namespace std;

int solution(int x, int y, int n) {
    int* dp = new int[y]; //!
    for (int i = 0; i <= y; i++) dp[i] = 1e9;
    dp[x] = 0;
    for (int i = x; i < y; i++)
        for (int w : {i + n, i * 2, i * 3})
            if (w <= y) dp[w] = min(dp[w], dp[i] + 1);
    return dp[y] < 1e9 ? dp[y] : -1;
}
