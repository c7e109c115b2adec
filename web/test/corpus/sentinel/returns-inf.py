# verdict: wrong
# approach: table
# cause: sentinel 11
# input: 2, 3, 2
# got: Infinity
import math

def solution(x, y, n):
    best = [math.inf] * (y + 1)
    best[x] = 0
    for v in range(x, y):
        if best[v] < math.inf:
            for w in (v + n, 2 * v, 3 * v):
                if w <= y and best[w] > best[v] + 1:
                    best[w] = best[v] + 1
    return best[y] #!
