# verdict: wrong
# approach: no-search
# finding: too-few 12
def solution(x, y, n):
    if x == y:
        return 0
    found = []
    for grow in (lambda v: v + n, lambda v: v * 2, lambda v: v * 3):
        value, count = x, 0
        while value < y:
            value = grow(value)
            count += 1
        if value <= y + 1: #!
            found.append(count)
    return min(found) if found else -1
