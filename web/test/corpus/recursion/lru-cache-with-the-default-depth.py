# verdict: crash
# approach: depth-first
# cause: recursion 8
# error: recursion
from functools import lru_cache

def solution(x, y, n):
    @lru_cache(maxsize=None)
    def dfs(v):
        if v >= y:
            return 0 if v == y else 10 ** 9
        return 1 + min(dfs(v + n), dfs(v * 2), dfs(v * 3)) #!
    return dfs(x) if dfs(x) < 10 ** 9 else -1
