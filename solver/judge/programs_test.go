package judge

// Programs as learners write them. They share no code with the models or the
// solver and never read Case.Want, so a fault in either shows.

// A learnersBFS is right as long as its fields are zero.
type learnersBFS struct {
	first        int64 // the count at x
	below        bool  // < y for <= y
	checksOnPush bool  // looks for y only among new values
	cells        int64 // a fixed table
}

func (p learnersBFS) solve(c Case) int64 {
	counts := map[int64]int64{c.X: p.first}
	for queue := []int64{c.X}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if v == c.Y && !(p.checksOnPush && v == c.X) {
			return counts[v]
		}
		for _, w := range []int64{v + c.N, v * 2, v * 3} {
			_, seen := counts[w]
			if seen || w > c.Y || p.below && w == c.Y || p.cells > 0 && w >= p.cells {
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
