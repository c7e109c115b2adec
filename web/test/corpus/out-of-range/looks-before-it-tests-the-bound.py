# verdict: crash
# approach: queue
# cause: out-of-range 10
# error: out-of-range
from collections import deque

def solution(x, y, n):
    dist = [-1] * (y + 1)
    dist[x] = 0
    q = deque([x])
    while q:
        a = q.popleft()
        for b in (a + n, a * 2, a * 3):
            if dist[b] == -1 and b <= y: #!
                dist[b] = dist[a] + 1
                q.append(b)
    return dist[y]
