# verdict: wrong
# finding: lost-count 6
# notes: not-portable 4
def solution(x, y, n):
    todo, seen = {(x, 0)}, set()
    while todo:
        v, c = todo.pop() #!
        if v == y:
            return c
        if v > y or v in seen:
            continue
        seen.add(v)
        todo |= {(v + n, c + 1), (v * 2, c + 1), (v * 3, c + 1)}
    return -1
