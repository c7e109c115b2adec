# verdict: pass
# notes: reads-input 10
def solution(x, y, n):
    d = {x: 0}
    for v in (todo := [x]):
        for w in (v + n, v * 2, v * 3):
            if w <= y and w not in d:
                d[w] = d[v] + 1
                todo.append(w)
    return d.get(y, -1)

print(solution(*map(int, input().split())))
