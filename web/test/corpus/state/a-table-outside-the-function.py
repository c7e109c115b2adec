# verdict: wrong
# approach: queue
# finding: too-few 13
# cause: state 2
from collections import deque
seen = {} #!

def solution(x, y, n):
    seen[x] = 0
    q = deque([x])
    while q:
        v = q.popleft()
        for w in (v + n, v * 2, v * 3):
            if w <= y and w not in seen:
                seen[w] = seen[v] + 1
                q.append(w)
    return seen.get(y, -1)
