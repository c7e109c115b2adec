// verdict: crash
// approach: table
// cause: out-of-range 11
// error: out-of-range
#include <vector>
#include <algorithm>
using namespace std;

int solution(int x, int y, int n) {
    vector<int> dp(y + 1, 987654321);
    dp[x] = 0;
    for (int i = x; i <= y; i++) {
        if (i + n <= y) dp[i + n] = min(dp[i + n], dp[i] + 1);
        dp[i * 2] = min(dp[i * 2], dp[i] + 1); //!
        dp[i * 3] = min(dp[i * 3], dp[i] + 1); //!
    }
    return dp[y] >= 987654321 ? -1 : dp[y];
}
