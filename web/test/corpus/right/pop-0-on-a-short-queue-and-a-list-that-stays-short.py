# verdict: pass
def solution(x: int, y: int, n: int) -> int:
    # 거꾸로 탐색
    todo, seen = [(y, 0)], {y}
    while todo:
        value, count = todo.pop(0)
        if value in [x]:
            return count
        for before in (value - n, value / 2, value / 3):
            if before == int(before) and before >= x and before not in seen:
                seen.add(before)
                todo.append((before, count + 1))
    return -1
