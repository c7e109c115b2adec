# verdict: wrong
# approach: queue
# finding: lost-count 12
# cause: same-value 2
# also: shift
def solution(x, y, n):
    q = [(x, 0)] #!
    seen = set()
    while q:
        v, c = q.pop(0)
        for w in (v + n, v * 2, v * 3):
            if w == y:
                return c + 1
            if w < y and w not in seen:
                seen.add(w)
                q.append((w, c + 1))
    return -1
