# verdict: wrong
# approach: queue
# finding: missed-move 12
# cause: bound 12
from collections import deque

def solution(x, y, n):
    q, seen = deque([(y, 0)]), set()
    while q:
        v, c = q.popleft()
        if v == x:
            return c
        if v in seen:
            continue
        seen.add(v)
        if v - n > x: #!
            q.append((v - n, c + 1))
        if v % 2 == 0 and v // 2 >= x:
            q.append((v // 2, c + 1))
        if v % 3 == 0 and v // 3 >= x:
            q.append((v // 3, c + 1))
    return -1
