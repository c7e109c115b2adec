# verdict: slow
# approach: queue
# cause: list-search 11
from collections import deque

def solution(x, y, n):
    q = deque([(x, 0)])
    visited = [x]
    while q:
        v, c = q.popleft()
        if v == y:
            return c
        for w in (v + n, v * 2, v * 3):
            if w <= y and w not in visited: #!
                visited.append(w)
                q.append((w, c + 1))
    return -1
