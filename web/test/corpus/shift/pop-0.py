# verdict: slow
# approach: queue
# cause: shift 5
def solution(x, y, n):
    queue = [x]
    steps = {x: 0}
    while len(queue) > 0:
        now = queue.pop(0) #!
        if now == y:
            return steps[now]
        for after in (now + n, now * 2, now * 3):
            if after <= y and after not in steps:
                steps[after] = steps[now] + 1
                queue.append(after)
    return -1
