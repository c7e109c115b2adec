from collections import deque


def solution(x, y, n):
    queue = deque()  # (value, count)
    visited = set()
    queue.append((x, 0))
    visited.add(x)
    while queue:
        value, count = queue.popleft()
        # 1. Stop at y
        if value == y: return count
        for after in (value + n, value * 2, value * 3):
            # 2. Drop what is too large
            if after > y: continue
            # 3. Skip what was visited
            if after in visited: continue
            visited.add(after)
            # 4. Queue the new value
            queue.append((after, count + 1))
    return -1
