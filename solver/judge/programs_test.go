package judge

import (
	"math"
	"slices"
)

// Programs as learners write them. They share no code with the models or the
// solver and never read Case.Want, so a fault in either shows.

// A learnersBFS is right as long as its fields are zero.
type learnersBFS struct {
	first        int64 // the count at x
	below        bool  // < y for <= y
	doublesBelow bool  // the same, for ×2 alone
	checksOnPush bool  // looks for y only among new values
}

func (p learnersBFS) solve(c Case) int64 {
	counts := map[int64]int64{c.X: p.first}
	for queue := []int64{c.X}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if v == c.Y && !(p.checksOnPush && v == c.X) {
			return counts[v]
		}
		for i, w := range []int64{v + c.N, v * 2, v * 3} {
			_, seen := counts[w]
			if seen || w > c.Y || w == c.Y && (p.below || p.doublesBelow && i == 1) {
				continue
			}
			counts[w], queue = counts[v]+1, append(queue, w)
		}
	}
	return -1
}

func learnersGreedy(c Case) (count int64) {
	for y := c.Y; y != c.X; count++ {
		if y < c.X {
			return -1
		} else if y%3 == 0 && y/3 >= c.X {
			y /= 3
		} else if y%2 == 0 && y/2 >= c.X {
			y /= 2
		} else {
			y -= c.N
		}
	}
	return count
}

func learnersRecursion(c Case) int64 {
	visited := map[int64]bool{}
	var dive func(v, depth int64) int64
	dive = func(v, depth int64) int64 {
		if v == c.Y {
			return depth
		}
		if v > c.Y || visited[v] {
			return -1
		}
		visited[v] = true
		for _, w := range []int64{v * 3, v * 2, v + c.N} {
			if found := dive(w, depth+1); found >= 0 {
				return found
			}
		}
		return -1
	}
	return dive(c.X, 0)
}

func learnersSmallest(c Case) (count int64) {
	y := c.Y
	for ; y > c.X; count++ {
		options := []int64{y - c.N}
		for _, divisor := range []int64{2, 3} {
			if y%divisor == 0 && y/divisor >= c.X {
				options = append(options, y/divisor)
			}
		}
		options = slices.DeleteFunc(options, func(v int64) bool { return v < c.X })
		if len(options) == 0 {
			return -1
		}
		y = slices.Min(options)
	}
	return count
}

func learnersWrappingDP(c Case) int64 {
	dp := slices.Repeat([]int32{math.MaxInt32}, int(c.Y)+1)
	dp[c.X] = 0
	for v := c.X; v <= c.Y; v++ {
		for _, w := range []int64{v + c.N, v * 2, v * 3} {
			if w <= c.Y {
				dp[w] = min(dp[w], dp[v]+1)
			}
		}
	}
	if dp[c.Y] == math.MaxInt32 {
		return -1
	}
	return int64(dp[c.Y])
}
