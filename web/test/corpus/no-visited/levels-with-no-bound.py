# verdict: slow
# approach: queue
# cause: no-visited 10
def solution(x, y, n):
    level = {x}
    count = 0
    while min(level) <= y:
        if y in level:
            return count
        coming = set()
        for v in level:
            coming.add(v + n)
            coming.add(v * 2) #!
            coming.add(v * 3) #!
        level = coming
        count += 1
    return -1
