import sys
def solution(x, y, n):
    sys.setrecursionlimit(10**7)
    fewest = {y: 0}
    def search(value):
        if value > y:
            return 10 ** 9
        if value not in fewest:
            fewest[value] = 1 + min(search(value + n), search(value * 2), search(value * 3))
        return fewest[value]
    answer = search(x)
    return answer if answer < 10 ** 9 else -1
