# verdict: wrong
# cause: count 9
# input: 1, 2, 1
# got: 2
from collections import deque
def solution(x, y, n):
    # track how much is left to reach y
    q = deque([(y - x, 0)])
    seen = set()
    while q:
        left, c = q.popleft()
        if left == 0:
            return c + 1 if c else 0 #!
        cur = y - left
        for step in (n, cur, cur * 2):
            if left - step >= 0 and left - step not in seen:
                seen.add(left - step)
                q.append((left - step, c + 1))
    return -1
