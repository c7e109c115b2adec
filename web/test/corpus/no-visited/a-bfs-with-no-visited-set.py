# verdict: slow
# approach: queue
# cause: no-visited 11
from collections import deque

def solution(x, y, n):
    q = deque([(x, 0)])
    while q:
        v, c = q.popleft()
        if v == y:
            return c
        if v < y:
            q.append((v + n, c + 1))
            q.append((v * 2, c + 1)) #!
            q.append((v * 3, c + 1)) #!
    return -1
