# verdict: wrong
# approach: queue
# finding: lost-count 4
from collections import deque

def solution(x, y, n):
    answer = -1
    def bfs():
        q = deque([(x, 0)])
        seen = set()
        while q:
            cur, cnt = q.popleft()
            if cur == y:
                answer = cnt #!
                return
            for k in (cur + n, cur * 2, cur * 3):
                if k <= y and k not in seen:
                    seen.add(k)
                    q.append((k, cnt + 1))
    bfs()
    return answer
