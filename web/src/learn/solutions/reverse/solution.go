package main

func solution(x int, y int, n int) int {
	distance := map[int]int{y: 0}
	for queue := []int{y}; len(queue) > 0; queue = queue[1:] {
		value := queue[0]
		if value == x {
			return distance[value]
		}
		moves := []int{value - n}
		for _, divisor := range [2]int{2, 3} {
			if value%divisor == 0 {
				moves = append(moves, value/divisor)
			}
		}
		for _, next := range moves {
			if _, seen := distance[next]; next >= x && !seen {
				distance[next] = distance[value] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
