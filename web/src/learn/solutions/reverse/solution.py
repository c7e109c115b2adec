from collections import deque


def solution(x, y, n):
    distance = {y: 0}
    queue = deque([y])
    while queue:
        value = queue.popleft()
        if value == x:
            return distance[value]
        for before in [value - n] + [value // d for d in (2, 3) if value % d == 0]:
            if before >= x and before not in distance:
                distance[before] = distance[value] + 1
                queue.append(before)
    return -1
