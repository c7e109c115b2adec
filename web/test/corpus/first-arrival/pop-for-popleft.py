# verdict: wrong
# approach: depth-first
# finding: lost-count 10
# cause: first-arrival 8
from collections import deque

def solution(x, y, n):
    q = deque()
    q.append([x, 0])
    visited = set()
    while q:
        num, cnt = q.pop() #!
        if num == y:
            return cnt
        if num > y or num in visited:
            continue
        visited.add(num)
        q.extend([[num + n, cnt + 1], [num * 2, cnt + 1], [num * 3, cnt + 1]])
    return -1
