// verdict: crash
// approach: table
// cause: out-of-range 2
// also: bound
// error: out-of-range
#include <algorithm>
#define MAX 1000000 //!
using namespace std;
int dp[MAX];

int solution(int x, int y, int n) {
    for (int i = 0; i <= y; i++) dp[i] = 1e8;
    dp[x] = 0;
    for (int i = x; i <= y; i++) {
        if (i + n <= y) dp[i + n] = min(dp[i + n], dp[i] + 1);
        if (i * 2 <= y) dp[i * 2] = min(dp[i * 2], dp[i] + 1);
        if (i * 3 <= y) dp[i * 3] = min(dp[i * 3], dp[i] + 1);
    }
    return dp[y] == 1e8 ? -1 : dp[y];
}
