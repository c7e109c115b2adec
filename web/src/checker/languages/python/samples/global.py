distance = {}


def solution(x, y, n):
    distance[x] = 0
    queue = [x]
    for value in queue:
        if value == y:
            return distance[y]
        for following in (value + n, value * 2, value * 3):
            if following <= y and following not in distance:
                distance[following] = distance[value] + 1
                queue.append(following)
    return -1
