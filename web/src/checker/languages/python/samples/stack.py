def solution(x, y, n):
    seen = set()
    stack = [(x, 0)]
    while stack:
        value, count = stack.pop()
        if value == y:
            return count
        if value in seen:
            continue
        seen.add(value)
        for following in (value + n, value * 2, value * 3):
            if following <= y:
                stack.append((following, count + 1))
    return -1
