# verdict: wrong
# approach: queue
# finding: too-few 4
# cause: sentinel 4
# input: 2, 3, 2
# got: 0
from collections import deque

def solution(x, y, n):
    answer = 0 #!
    q = deque([(x, 0)])
    seen = set()
    while q:
        v, c = q.popleft()
        if v == y:
            answer = c
            break
        for w in (v + n, v * 2, v * 3):
            if w <= y and w not in seen:
                seen.add(w)
                q.append((w, c + 1))
    return answer #!
