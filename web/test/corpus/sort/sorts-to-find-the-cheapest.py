# verdict: slow
# approach: queue
# cause: sort 6
class Frontier:
    def __init__(self):
        self.items = []

    def take(self):
        self.items.sort(reverse=True) #!
        return self.items.pop()

def solution(x, y, n):
    frontier, seen = Frontier(), set()
    frontier.items.append((0, x))
    while frontier.items:
        c, v = frontier.take()
        if v == y:
            return c
        for w in (v + n, v * 2, v * 3):
            if w <= y and w not in seen:
                seen.add(w)
                frontier.items.append((c + 1, w))
    return -1
