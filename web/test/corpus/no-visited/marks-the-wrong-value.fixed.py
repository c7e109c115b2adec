from collections import deque

def solution(x, y, n):
    queue = deque([(x, 0)])
    visited = set()
    while queue:
        now, count = queue.popleft()
        if now == y:
            return count
        for nxt in (now + n, now * 2, now * 3):
            if nxt <= y and nxt not in visited:
                visited.add(nxt)
                queue.append((nxt, count + 1))
    return -1
