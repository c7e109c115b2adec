# verdict: crash
# approach: queue
# cause: out-of-range 12
# error: out-of-range
from collections import deque

def solution(x, y, n):
    dist = [0] * (y + 1)
    queue = deque([x])
    while queue:
        now = queue.popleft()
        if now == y:
            return dist[y]
        moves = [now + n, now * 2, now * 3]
        for i in range(3):
            if dist[moves[i]] != 0 or moves[i] > y: #!
                continue
            dist[moves[i]] = dist[now] + 1
            queue.append(moves[i])
    return -1
