# verdict: wrong
# approach: one-path
# finding: missed-move 8
# cause: greedy 4
def solution(x, y, n):
    answer = 0
    while x < y:
        if y % 2 == 0: #!
            y //= 2
        elif y % 3 == 0:
            y //= 3
        else:
            y -= n
        answer += 1
    return answer if x == y else -1
