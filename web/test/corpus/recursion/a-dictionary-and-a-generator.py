# verdict: crash
# approach: depth-first
# cause: recursion 8
# error: recursion
def solution(x, y, n):
    fewest = {y: 0}
    def search(value):
        if value > y:
            return 10 ** 9
        if value not in fewest:
            # One more than the best of the three.
            fewest[value] = 1 + min(search(w) for w in (value + n, value * 2, value * 3)) #!
        return fewest[value]
    return search(x) if search(x) < 10 ** 9 else -1
