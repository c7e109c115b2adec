# verdict: wrong
import heapq
def solution(x, y, n):
    heap = [(-x, 0)]  # max-heap: the value closest to y first #!
    seen = set()
    while heap:
        v, c = heapq.heappop(heap)
        v = -v
        if v == y:
            return c
        if v > y or v in seen:
            continue
        seen.add(v)
        heapq.heappush(heap, (-(v + n), c + 1))
        heapq.heappush(heap, (-v * 2, c + 1))
        heapq.heappush(heap, (-v * 3, c + 1))
    return -1
