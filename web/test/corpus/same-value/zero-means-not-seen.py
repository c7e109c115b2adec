# verdict: wrong
# approach: queue
# finding: lost-count 12
# cause: same-value 4
from collections import deque

def solution(x, y, n):
    거리 = [0] * (y + 1) #!
    q = deque([x])
    while q:
        now = q.popleft()
        for nx in (now + n, now * 2, now * 3):
            if nx <= y and not 거리[nx]:
                거리[nx] = 거리[now] + 1
                q.append(nx)
    return 거리[y] if 거리[y] else -1 #!
