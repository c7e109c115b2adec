package main

func solution(x int, y int, n int) int {
	queue := [][2]int{{x, 0}} // (value, count)
	visited := map[int]bool{x: true}
	for ; len(queue) > 0; queue = queue[1:] {
		value, count := queue[0][0], queue[0][1]
		if value == y {
			return count
		}
		for _, after := range [3]int{value + n, value * 2, value * 3} {
			if after <= y && !visited[after] {
				visited[after] = true
				queue = append(queue, [2]int{after, count + 1})
			}
		}
	}
	return -1
}
