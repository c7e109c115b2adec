# verdict: wrong
# approach: depth-first
# finding: lost-count 19
import sys
sys.setrecursionlimit(10**6)
def solution(x, y, n):
    result = []
    visited = set()
    def dfs(cur, cnt):
        if cur > y:
            return
        if cur == y:
            result.append(cnt)
            return
        if cur in visited: #!
            return
        visited.add(cur)
        dfs(cur + n, cnt + 1)
        dfs(cur * 2, cnt + 1)
        dfs(cur * 3, cnt + 1)
    dfs(x, 0)
    return min(result) if result else -1
