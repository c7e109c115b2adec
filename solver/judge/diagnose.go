package judge

import (
	"slices"

	"minops/solver/search"
)

// An Observation is what a program did on one case.
type Observation struct {
	Case
	Outcome string // "number", "slow", or "other" for a crash or a value that is no whole number
	Got     int64  // when Outcome is "number"
}

func (o Observation) failed() bool { return o.Outcome != "number" || o.Got != o.Want }

// A Mistake is a likely cause, with the search that shows it or its cure.
type Mistake struct{ ID, Strategy string }

// Diagnose names a mistake only when it alone explains every observation.
// shifts says that the program was seen to take from the front of an array.
func Diagnose(observations []Observation, shifts bool) (Mistake, bool) {
	failures := slices.DeleteFunc(slices.Clone(observations), func(o Observation) bool { return !o.failed() })
	if len(failures) == 0 || !all(observations, Observation.valid) {
		return Mistake{}, false
	}
	if all(failures, func(o Observation) bool { return o.Outcome == "slow" }) {
		return diagnoseSlow(failures, shifts)
	}
	// A time-out says nothing about why another answer was wrong.
	observations = slices.DeleteFunc(slices.Clone(observations), func(o Observation) bool { return o.Outcome == "slow" })
	var matches []Mistake
	for _, suspect := range suspects {
		if suspect.explains(observations) {
			matches = append(matches, suspect.Mistake)
		}
	}
	if len(matches) != 1 {
		return Mistake{}, false
	}
	return matches[0], true
}

func diagnoseSlow(failures []Observation, shifts bool) (Mistake, bool) {
	smallest := slices.MinFunc(failures, func(a, b Observation) int { return compare(a.Case, b.Case) })
	// Over so few values even quadratic time is quick: only repeated visits are not.
	if smallest.Y <= noVisited[1] {
		result, _ := search.Run(search.Request{ID: "bfs-no-visited", X: smallest.X, Y: smallest.Y, N: smallest.N, Budget: 1_000_000})
		return Mistake{"no-visited", "bfs-no-visited"}, !result.Finished
	}
	return Mistake{"shift", "bfs-shift"}, shifts
}

var suspects = []struct {
	Mistake
	explains func([]Observation) bool
}{
	{Mistake{"same-value", "bfs"}, failsExactly(func(c Case) bool { return c.X == c.Y })},
	{Mistake{"bound", "bfs"}, func(seen []Observation) bool {
		nearLimit := slices.ContainsFunc(seen, func(o Observation) bool { return o.Y == maxY-1 })
		return nearLimit && failsExactly(func(c Case) bool { return c.Y == maxY })(seen) || behavesLike(strictBounds())(seen)
	}},
	{Mistake{"count", "bfs"}, behavesLike([]model{countsOneTooMany})},
	{Mistake{"greedy", "greedy"}, behavesLike([]model{searchModel("greedy"), recklessGreedy})},
	{Mistake{"first-arrival", "stack"}, behavesLike(depthFirstSearches())},
}

func failsExactly(when func(Case) bool) func([]Observation) bool {
	return func(seen []Observation) bool {
		return slices.ContainsFunc(seen, func(o Observation) bool { return !o.failed() }) &&
			all(seen, func(o Observation) bool { return o.failed() == when(o.Case) })
	}
}

// behavesLike holds when one model gives every small answer, right and wrong.
func behavesLike(models []model) func([]Observation) bool {
	const modelY, leastEvidence = 1000, 3
	return func(seen []Observation) bool {
		seen = slices.DeleteFunc(slices.Clone(seen), func(o Observation) bool { return o.Y > modelY })
		return len(seen) >= leastEvidence && slices.ContainsFunc(seen, Observation.failed) &&
			slices.ContainsFunc(models, func(m model) bool {
				return all(seen, func(o Observation) bool { return o.Outcome == "number" && o.Got == m(o.Case) })
			})
	}
}

func all(seen []Observation, holds func(Observation) bool) bool {
	return !slices.ContainsFunc(seen, func(o Observation) bool { return !holds(o) })
}
