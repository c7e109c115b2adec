# verdict: wrong
# approach: queue
# finding: missed-move 11
# cause: cap 2
from collections import deque
LIMIT = 10 ** 5 #!

def solution(x, y, n):
    q, count = deque([x]), {x: 0}
    while q:
        v = q.popleft()
        if v == y:
            return count[v]
        for w in (v + n, v * 2, v * 3):
            if w <= min(y, LIMIT) and w not in count:
                count[w] = count[v] + 1
                q.append(w)
    return -1
