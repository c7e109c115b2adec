package judge

import (
	"slices"

	"minops/solver"
)

func firstFlaw(courses []course, find func(course) []Flaw) []Flaw {
	for _, c := range courses {
		if flaws := find(c); flaws != nil {
			return flaws
		}
	}
	return nil
}

// depthFirstFlaws has the long way where it gives too large an answer. Otherwise it has the repeats, with the long
// way that a visited set would keep.
func depthFirstFlaws(courses []course) []Flaw {
	for _, find := range []func(course) []Flaw{course.overcount, course.repeatsAndLongWay, course.repeats} {
		if flaws := firstFlaw(courses, find); flaws != nil {
			return flaws
		}
	}
	return nil
}

// overcount finds the long way in a call whose answer was too large: to some value, or else to the goal itself.
func (c course) overcount() []Flaw {
	if c.Outcome != "number" || c.Want < 1 || c.Got <= c.Want {
		return nil
	}
	_, goal := walk{c.Case, c.down}.ends()
	last := slices.IndexFunc(c.attempts, func(a attempt) bool { return a.result == int(goal) })
	isLast := func(a arrival) bool { return a.value == c.attempts[last].start }
	all, flaws := c.arrivals(), c.longWay()
	if flaws != nil || last < 0 || all == nil {
		return flaws
	}
	if a := all[slices.IndexFunc(all, isLast)]; a.isSure && a.moves+1 == int(c.Got) {
		return c.flaw("long-way", "dfs-visited", int(goal), int(c.Got), int(c.Want))
	}
	return nil
}

func (c course) repeatsAndLongWay() []Flaw {
	if repeats, longWay := c.repeats(), c.longWay(); repeats != nil && longWay != nil {
		return append(repeats, longWay...)
	}
	return nil
}

// fewest counts the moves between two values, in whichever order they come. It is -1 if there is no path.
func (c course) fewest(from, to int) int {
	moves, _ := solver.MinOps(int64(min(from, to)), int64(max(from, to)), c.N)
	return int(moves)
}

// isOnShortestPath reports whether a value that is that many moves from the origin lies on one.
func (c course) isOnShortestPath(value, moves int) bool {
	w := walk{c.Case, c.down}
	_, goal := w.ends()
	left := c.fewest(value, int(goal))
	return w.holds(int64(value)) && left >= 0 && moves+left == int(c.Want)
}

// longWay finds a value of a shortest path that it first reached by a longer one.
func (c course) longWay() []Flaw {
	seen := map[int]bool{}
	for _, a := range c.arrivals() {
		fewest := c.fewest(c.origin(), a.value)
		if !seen[a.value] && a.isSure && 0 < fewest && fewest < a.moves && c.isOnShortestPath(a.value, fewest) {
			return c.flaw("long-way", "dfs-visited", a.value, a.moves, fewest)
		}
		seen[a.value] = true
	}
	return nil
}

// repeats finds the value that it went on from most often, if a search that remembers would not do so that often.
func (c course) repeats() []Flaw {
	const often = 4
	times, most := map[int]int{}, 0
	for _, a := range c.arrivals() {
		if times[a.value]++; times[a.value] > times[most] {
			most = a.value
		}
	}
	if times[most] < often {
		return nil
	}
	return c.flaw("repeats", "dfs", most, times[most])
}

// fork finds where the one path of a call that failed left the shortest ones.
func (c course) fork() []Flaw {
	for i := 1; i < len(c.values) && c.failed() && c.Want > 0; i++ {
		if c.isOnShortestPath(c.values[i], i) {
			continue
		}
		for op := range solver.Triple + 1 {
			better, whole := walk{c.Case, c.down}.move(op, int64(c.values[i-1]))
			if whole && c.isOnShortestPath(int(better), i) {
				return c.flaw("fork", "greedy", c.values[i-1], c.values[i], int(better))
			}
		}
	}
	return nil
}
