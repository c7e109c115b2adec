# verdict: wrong
# approach: table
# finding: lost-count
def solution(x, y, n):
    dp = [float('inf')] * 1000001
    dp[x] = 0
    for i in range(1, 1000001):
        if dp[i] == float('inf') or i > y:
            continue
        for j in (i + n, i * 2, i * 3):
            if j <= y:
                dp[j] = min(dp[j], dp[i] + 1)
    v, k = x, 0
    while v < y:  # tripling is the fastest move, so tripling alone must be best
        v, k = v * 3, k + 1
    if v == y:
        return k #!
    return -1 if dp[y] == float('inf') else dp[y]
