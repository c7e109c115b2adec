from collections import deque
def solution(x, y, n):
    depth = {}
    stack = deque([(x, 0)])
    while stack:
        now, count = stack.popleft()
        if now > y or now in depth:
            continue
        depth[now] = count
        stack += [(now + n, count + 1), (now * 2, count + 1), (now * 3, count + 1)]
    return depth.get(y, -1)
