package judge

import (
	"slices"

	"minops/solver"
	"minops/solver/search"
)

// Survey returns the cases on which a program is watched for its approach. They branch from both ends, their orders
// by level, by path and by size all differ, and no count or factor is as large as their x and n. The last have no path.
func Survey() []Case {
	return cases(input{10, 40, 5}, input{4, 54, 7}, input{6, 90, 4}, input{5, 96, 11}, input{4, 78, 5},
		input{10, 71, 5}, input{4, 81, 6})
}

// Watched is one call with its first events.
type Watched struct {
	Observation
	Events []Event
}

// An Approach is the way that a program goes about the problem, as its runs show it.
type Approach struct {
	Code    string // one of Approaches
	IsSound bool   // a program of this kind can pass in any language
	// Backward says that it goes from y alone.
	Backward bool
	// Flaws are what its runs show to be wrong with that way. A second one is the long way beside repeats.
	Flaws []Flaw
	// CountsValues says that a queue's results follow the number of values that it handled, and not the moves.
	CountsValues bool
}

// Approaches lists the codes.
func Approaches() []string { return []string{"queue", "table", "depth-first", "one-path", "no-search"} }

// A Flaw is something that one of the runs shows. Its Numbers depend on its Code:
//
//   - "long-way": a value, the moves by which it first got there, and the fewest.
//   - "repeats": a value, and how often at least it went on from there.
//   - "fork": a value, the one that it went on with, and one on a shortest path.
//   - "unmixed": of the probes that need + and × together, how many it got right, and how many there are.
//   - "passes": none. It sweeps its table for adding and for multiplying apart.
type Flaw struct {
	Code    string
	Case    Case
	Numbers []int
	// Strategy is the search that has the same flaw, or else the cure.
	Strategy string
}

func (c course) flaw(code, strategy string, numbers ...int) []Flaw {
	return []Flaw{{code, c.Case, numbers, strategy}}
}

// ApproachOf reads the calls on the Survey. Flaws are looked for in the failing calls first. Only "no-search" needs
// the probes. It takes time linear in the events, for each value that a call went on from.
func ApproachOf(sites []Site, surveyed, failing []Watched, probed []Observation) (Approach, bool) {
	var courses []course
	for _, w := range append(slices.Clip(failing), surveyed...) {
		if w.valid() {
			courses = append(courses, courseOf(w, sites))
		}
	}
	survey := courses[max(0, len(courses)-len(surveyed)):]
	count := func(holds func(course) bool) (n int) {
		for _, c := range survey {
			if holds(c) {
				n++
			}
		}
		return n
	}
	// No run may contradict an order, and several must tell it from the others.
	const several = 2
	never := func(holds func(course) bool) bool { return count(holds) == 0 }
	offLevels, offPaths := course.isOffLevels, course.isOffPaths
	goesDeep := func(c course) bool { return c.levels() > 2 || slices.ContainsFunc(c.arrivals(), isDeep) }
	searches := func(c course) bool { return goesDeep(c) && c.kinship().mixesWithAdd }
	onlyInLevels := func(c course) bool { return offPaths(c) && goesDeep(c) && c.kinship().mixes }
	onlyOnPaths := func(c course) bool { return offLevels(c) && searches(c) && c.turnsBack(2) }
	inNeither := func(c course) bool { return offLevels(c) && offPaths(c) }
	a := Approach{Backward: never(func(c course) bool { return len(c.values) > 1 && (!c.down || c.isTwoWay) })}
	switch {
	case never(offLevels) && count(onlyInLevels) >= several:
		a.Code, a.IsSound = "queue", true
		isFarOver := count(course.isFarOver) >= several && never(course.isBelowItsValues)
		a.CountsValues = isFarOver || count(course.isOver) >= several && never(course.differsFromItsTurns)
	case never(offPaths) && count(onlyOnPaths) >= several:
		a.Code, a.Flaws = "depth-first", depthFirstFlaws(courses)
	case never(offPaths) && never(func(c course) bool { return c.turnsBack(0) }) && count(searches) >= several:
		a.Code, a.Flaws = "one-path", firstFlaw(courses, course.fork)
	case 2*count(course.sweeps) > len(survey) && count(inNeither) >= several:
		a.Code, a.IsSound = "table", true
		// One pass for each move changes between them a few times, and a cell with all three does so each time.
		if never(func(c course) bool { return c.changes < 1 || c.changes > 3 }) {
			a.Flaws = survey[0].flaw("passes", "dp")
		}
	case len(survey) > 0 && never(searches) && never(course.mayBeSearch):
		if right, mixed := unmixed(probed); mixed > 0 {
			a.Code, a.Flaws = "no-search", courses[0].flaw("unmixed", "bfs", right, mixed)
		}
	}
	return a, a.Code != ""
}

func isDeep(a arrival) bool { return a.moves >= 2 }

// turnsBack reports whether it left a path for another that has at least that many moves.
func (c course) turnsBack(moves int) bool {
	all := c.arrivals()
	for i := 1; i < len(all); i++ {
		if moves <= all[i].moves && all[i].moves <= all[i-1].moves {
			return true
		}
	}
	return false
}

// mayBeSearch reports what a search that is broken or out of sight would also do: it does not end with a result,
// sweeps, branches, or stores the first moves and stops.
func (c course) mayBeSearch() bool {
	const fewStrays = 4
	k := c.kinship()
	branches := k.mixes && c.turnsBack(2) && len(c.values) > 4
	return c.slow() || c.Outcome == "other" || k.strays > fewStrays || branches || len(c.values) == 1 && c.stored > 1
}

// unmixed counts the probes that need adding and multiplying in three moves or more, and those that were right.
// Both are 0 unless it fails most of them, and gets some of the others right.
func unmixed(probed []Observation) (right, mixed int) {
	const leastOthers = 10
	others := 0
	for _, o := range where(probed, func(o Observation) bool { return o.valid() && o.Want > 0 }) {
		isProduct := o.connects(func(op solver.Op, _ int64) bool { return op != solver.Add })
		isMixed := o.Want > 2 && o.X+o.Want*o.N != o.Y && !isProduct
		switch {
		case isMixed && !o.failed():
			right, mixed = right+1, mixed+1
		case isMixed:
			mixed++
		case !o.failed():
			others++
		}
	}
	if 4*right > mixed || others < leastOthers {
		return 0, 0
	}
	return right, mixed
}

func (c course) answersAPath() bool { return c.Outcome == "number" && c.Want > 0 }

// isFarOver holds where it handled far more values than any count of moves, and its result is at least their number.
func (c course) isFarOver() bool {
	return c.answersAPath() && int64(len(c.values)) > 2*c.Want && !c.isBelowItsValues() && c.Got > 3*c.Want
}

func (c course) isBelowItsValues() bool { return c.answersAPath() && c.Got < int64(len(c.values))-1 }

func (c course) isOver() bool { return c.answersAPath() && c.Got > c.Want+1 }

// differsFromItsTurns compares its result with how often its busiest move was worked out. A backward search has too
// few values to be far over, so its result must be just that number, give or take the one that ends it.
func (c course) differsFromItsTurns() bool {
	times, turns := map[int]int64{}, int64(0)
	for _, a := range c.attempts {
		times[a.site]++
		turns = max(turns, times[a.site])
	}
	return c.answersAPath() && (c.Got < turns-1 || c.Got > turns+1)
}

// Teaches reports whether that search shows its lesson on the case: a wrong answer, or values that come up again.
// A right search does on any case.
func Teaches(strategy string, c Case) bool {
	result, _ := search.Run(search.NewRequest(strategy, c.X, c.Y, c.N))
	switch strategy {
	case "greedy", "stack", "dfs-visited", "bfs-stale-table":
		return result.Finished && result.Answer != c.Want
	case "dfs", "bfs-no-visited":
		return result.Pushes > bfs(c).Pushes+1
	}
	return true
}
