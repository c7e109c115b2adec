// verdict: crash
// approach: table
// cause: out-of-range 10
// error: out-of-range
#include <algorithm>
using namespace std;
int dp[1000001];
int solution(int x, int y, int n) {
    fill(dp, dp + y + 1, 1e9);
    dp[x] = 0;
    for (int i = x; i <= y; i++) {
        dp[i + n] = min(dp[i + n], dp[i] + 1);
        dp[i * 2] = min(dp[i * 2], dp[i] + 1);
        dp[i * 3] = min(dp[i * 3], dp[i] + 1); //!
    }
    return dp[y] >= 1e9 ? -1 : dp[y];
}
