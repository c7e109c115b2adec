from collections import deque

def solution(x, y, n):
    queue = deque([(y, 0)])
    seen = {y}
    while queue:
        now, count = queue.popleft()
        if now == x:
            return count
        before = []
        if now % 3 == 0:
            before.append(now // 3)
        if now % 2 == 0:
            before.append(now // 2)
        before.append(now - n)
        for b in before:
            if b >= x and b not in seen:
                seen.add(b)
                queue.append((b, count + 1))
    return -1
