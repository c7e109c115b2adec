package judge

import (
	"slices"

	"minops/solver"
	"minops/solver/search"
)

// An Observation is what a program did on one case.
type Observation struct {
	Case
	// Outcome is "number", "slow", "value" for a result that is no whole
	// number, or "other" for a crash or anything else.
	Outcome string
	Got     int64 // when Outcome is "number"
}

func (o Observation) failed() bool { return o.Outcome != "number" || o.Got != o.Want }
func (o Observation) slow() bool   { return o.Outcome == "slow" }

// Consistent lists the mistakes that a few observations do not rule out. That is no diagnosis.
func Consistent(observations []Observation) (list []Mistake) {
	if !all(observations, Observation.valid) {
		return nil
	}
	ids := fitting(observations)
	if failures := where(observations, Observation.failed); len(failures) > 0 && all(failures, Observation.slow) {
		habits := []string{"no-visited", "shift", "list-search", "sort"}
		ids = slices.DeleteFunc(habits, func(id string) bool { return !slows(id, failures[0].Case) })
	}
	for _, id := range ids {
		m, _ := mistakeOf(id)
		list = append(list, m)
	}
	return list
}

func bfs(c Case) search.Result {
	result, _ := search.Run(search.NewRequest("bfs", c.X, c.Y, c.N))
	return result
}

// isCrowded reports whether a sound search of c meets enough values for a long list.
func isCrowded(c Case) bool { return bfs(c).Pushes > 500 }

// slows reports whether that habit makes a search of c far slower than it need be.
func slows(id string, c Case) bool {
	const longList, longQueue = 20_000, 5_000
	switch id {
	case "no-visited":
		return pathsExceed(c, maxY)
	case "list-search":
		return bfs(c).Pushes > longList
	case "shift", "sort":
		return bfs(c).Peak > longQueue
	}
	return false
}

// pathsExceed reports whether more paths than that lead from x to a value, up to y, that another has reached.
func pathsExceed(c Case, most int) bool {
	ways := make([]int32, c.Y+1)
	ways[c.X] = 1
	for value, total := c.X, 0; value <= c.Y; value++ {
		if total += max(0, int(ways[value])-1); total > most {
			return true
		}
		for op := range solver.Triple + 1 {
			if next := op.Apply(value, c.N); next <= c.Y {
				ways[next] += ways[value]
			}
		}
	}
	return false
}
