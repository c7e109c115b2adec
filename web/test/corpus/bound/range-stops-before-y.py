# verdict: wrong
# approach: table
# finding: missed-move 5
# cause: bound 5
def solution(x, y, n):
    INF = float('inf')
    d = [INF] * (y + 1)
    d[x] = 0
    for i in range(x + 1, y): #!
        d[i] = min(d[i - n] if i >= n else INF, d[i // 2] if i % 2 == 0 else INF, d[i // 3] if i % 3 == 0 else INF) + 1
    return d[y] if d[y] != INF else -1
