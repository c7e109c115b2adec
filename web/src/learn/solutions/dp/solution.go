package main

func solution(x int, y int, n int) int {
	best := make([]int, y+1) // count + 1, so that 0 means "not reached"
	best[x] = 1
	for value := x; value < y; value++ {
		if best[value] == 0 {
			continue
		}
		for _, next := range [3]int{value + n, value * 2, value * 3} {
			if next <= y && (best[next] == 0 || best[value]+1 < best[next]) {
				best[next] = best[value] + 1
			}
		}
	}
	return best[y] - 1
}
