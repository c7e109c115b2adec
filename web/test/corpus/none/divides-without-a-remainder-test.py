# verdict: wrong
# approach: queue
# finding: too-few 9
from collections import deque

def solution(x, y, n):
    q, seen = deque([(y, 0)]), set()
    while q:
        v, c = q.popleft()
        if v == x:
            return c
        for w in (v - n, v // 2, v // 3):
            if w >= x and w not in seen:
                seen.add(w)
                q.append((w, c + 1))
    return -1
