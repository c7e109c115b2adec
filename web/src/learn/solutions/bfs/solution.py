from collections import deque


def solution(x, y, n):
    seen = [0] * (y + 1)  # distance + 1, so that 0 means "not seen"
    seen[x] = 1
    queue = deque([x])
    while queue:
        value = queue.popleft()
        if value == y:
            return seen[value] - 1
        for after in (value + n, value * 2, value * 3):
            if after <= y and not seen[after]:
                seen[after] = seen[value] + 1
                queue.append(after)
    return -1
