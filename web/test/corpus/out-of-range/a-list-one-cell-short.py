# verdict: crash
# approach: queue
# cause: out-of-range 4
# also: bound
# error: out-of-range
from collections import deque

def solution(x, y, n):
    visited = [False] * y #!
    q = deque([(x, 0)])
    while q:
        cur, cnt = q.popleft()
        if cur == y:
            return cnt
        for nxt in [cur + n, cur * 2, cur * 3]:
            if nxt <= y and not visited[nxt]:
                visited[nxt] = True
                q.append((nxt, cnt + 1))
    return -1
