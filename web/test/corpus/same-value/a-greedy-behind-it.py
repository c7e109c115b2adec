# verdict: wrong
# approach: one-path
# finding: lost-count 13
# cause: same-value 2
def solution(x, y, n):
    count = 0 #!
    while x < y:
        if x * 3 <= y:
            x *= 3
        elif x * 2 <= y:
            x *= 2
        else:
            x += n
        count += 1
        if x == y:
            return count
    return -1
