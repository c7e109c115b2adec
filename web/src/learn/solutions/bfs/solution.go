package main

func solution(x int, y int, n int) int {
	seen := make([]int, y+1) // distance + 1, so that 0 means "not seen"
	seen[x] = 1
	for queue := []int{x}; len(queue) > 0; queue = queue[1:] {
		value := queue[0]
		if value == y {
			return seen[value] - 1
		}
		for _, next := range [3]int{value + n, value * 2, value * 3} {
			if next <= y && seen[next] == 0 {
				seen[next] = seen[value] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
