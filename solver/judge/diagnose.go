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

// Diagnose names a mistake only when it alone explains hundreds of small
// observations, with several failures among them. shifts says that the program
// was seen to take from the front of a long array, which explains a time-out.
//
// Deprecated: Use [Explain], which weighs all the evidence.
func Diagnose(observations []Observation, shifts bool) (Mistake, bool) {
	if slices.ContainsFunc(observations, func(o Observation) bool { return !o.valid() }) {
		return Mistake{}, false
	}
	small, list := modelable(observations)
	if id, ok := TallyOf(small).named(list); ok {
		return mistakeOf(id)
	}
	slowAndLarge := func(o Observation) bool { return o.slow() && o.Y > noVisited[1] }
	if shifts && slices.ContainsFunc(observations, slowAndLarge) && !answersWrongly(observations) {
		return mistakeOf("shift")
	}
	return Mistake{}, false
}

// Consistent lists the mistakes that a few observations do not rule out. That is no diagnosis.
func Consistent(observations []Observation) (list []Mistake) {
	if slices.ContainsFunc(observations, func(o Observation) bool { return !o.valid() }) {
		return nil
	}
	small, cases := modelable(observations)
	ids := TallyOf(small).fitting(cases)
	if at := slices.IndexFunc(observations, Observation.slow); at >= 0 && !answersWrongly(observations) {
		ids = slowing([]string{"no-visited", "shift", "list-search", "sort"}, observations[at].Case)
	}
	for _, id := range ids {
		m, _ := mistakeOf(id)
		list = append(list, m)
	}
	return list
}

// modelable keeps the observations that are small enough to model. A time-out says nothing about an answer.
func modelable(observations []Observation) (small []Observation, list []Case) {
	const modelY = 1000
	for _, o := range observations {
		if o.Y <= modelY && !o.slow() {
			small, list = append(small, o), append(list, o.Case)
		}
	}
	return small, list
}

func answersWrongly(observations []Observation) bool {
	return slices.ContainsFunc(observations, func(o Observation) bool { return o.failed() && !o.slow() })
}

// slowing keeps the habits that slow c.
func slowing(ids []string, c Case) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !slows(id, c) })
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
