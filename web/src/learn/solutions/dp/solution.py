from math import inf


def solution(x, y, n):
    best = [inf] * (y + 1)
    best[x] = 0
    for value in range(x, y):
        if best[value] == inf:
            continue
        for after in (value + n, value * 2, value * 3):
            if after <= y:
                best[after] = min(best[after], best[value] + 1)
    return -1 if best[y] == inf else best[y]
