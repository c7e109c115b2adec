from collections import deque

def solution(x, y, n):
    q, seen = deque([(y, 0)]), set()
    while q:
        v, c = q.popleft()
        if v == x:
            return c
        for w in (v - n, v // 2 if v % 2 == 0 else 0, v // 3 if v % 3 == 0 else 0):
            if w >= x and w not in seen:
                seen.add(w)
                q.append((w, c + 1))
    return -1
