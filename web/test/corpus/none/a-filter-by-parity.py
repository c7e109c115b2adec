# verdict: wrong
# approach: queue
# finding: missed-move
def solution(x, y, n):
    level, count, seen = {x}, 0, set()
    while level:
        if y in level:
            return count
        nxt = set()
        for v in level:
            nxt.update((v + n, v * 2, v * 3))
        level = {w for w in nxt - seen if w <= y and (w == y or w * 2 <= y or w % 2 == y % 2)} #!
        seen |= level
        count += 1
    return -1
