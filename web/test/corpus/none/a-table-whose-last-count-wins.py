# verdict: wrong
# approach: table
# finding: lost-count 10
def solution(x, y, n):
    dp = [-1] * (y + 1)
    dp[x] = 0
    for i in range(x + 1, y + 1):
        if i % 3 == 0 and dp[i // 3] >= 0:
            dp[i] = dp[i // 3] + 1
        if i % 2 == 0 and dp[i // 2] >= 0:
            dp[i] = dp[i // 2] + 1
        if i - n >= x and dp[i - n] >= 0:
            dp[i] = dp[i - n] + 1
    return dp[y]
