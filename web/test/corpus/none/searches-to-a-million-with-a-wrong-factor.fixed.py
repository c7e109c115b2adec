from collections import deque

def solution(x, y, n):
    dist = [0] * 1000001
    q = deque([x])
    while q:
        cur = q.popleft()
        if cur == y:
            return dist[cur]
        for nx in (cur + n, cur * 2, cur * 3):
            if 0 <= nx <= 1000000 and not dist[nx]:
                dist[nx] = dist[cur] + 1
                q.append(nx)
    return -1
