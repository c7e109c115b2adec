def solution(x, y, n):
    seen = set()
    queue = [(x, 0)]
    while queue:
        value, count = queue.pop(0)
        if value == y:
            return count
        if value in seen:
            continue
        seen.add(value)
        for following in (value + n, value * 2, value * 3):
            if following <= y:
                queue.append((following, count + 1))
    return -1
