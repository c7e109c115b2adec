# verdict: wrong
# approach: queue
# finding: lost-count 5
# cause: count 7
# input: 1, 2, 1
# got: 2
def solution(x, y, n):
    answer = 0 #!
    level, seen = {x}, set()
    while level:
        answer += 1
        if y in level:
            return answer #!
        seen |= level
        level = {w for v in level for w in (v + n, v * 2, v * 3) if w <= y and w not in seen}
    return -1
