from collections import deque
def solution(x, y, n):
    if x == y: return 0
    q = deque([(x, 0)])
    seen = set()
    while q:
        v, c = q.popleft()
        for w in (v + n, v * 2, v * 3):
            if w == y:
                return c + 1
            if w < y and w not in seen:
                seen.add(w)
                q.append((w, c + 1))
    return -1
