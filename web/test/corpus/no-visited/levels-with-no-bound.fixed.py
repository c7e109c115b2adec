def solution(x, y, n):
    seen = set()
    level = {x}
    count = 0
    while level:
        if y in level:
            return count
        coming = set()
        for v in level:
            if v > y or v in seen: continue
            seen.add(v)
            coming.add(v + n)
            coming.add(v * 2)
            coming.add(v * 3)
        level = coming
        count += 1
    return -1
