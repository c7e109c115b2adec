# verdict: pass
# notes: not-portable 1
def solution(x: int, y: int, n: int) -> Optional[int]:
    d = {x: 0}
    for v in (todo := [x]):
        for w in (v + n, v * 2, v * 3):
            if w <= y and w not in d:
                d[w] = d[v] + 1
                todo.append(w)
    return d.get(y, -1)
