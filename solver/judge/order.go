package judge

import (
	"slices"

	"minops/solver"
)

// A course is the order in which one call went on from its values.
type course struct {
	Watched
	replayed *run
	// attempts are those of its main direction, and start short of the goal.
	attempts []attempt
	down     bool
	// changes counts how often it turned from adding to multiplying or back, in either direction.
	changes int
	// values are their different starts, in order.
	values []int
	// isTwoWay says that it also went on from several values in the other direction.
	isTwoWay bool
	// indexes counts the cells that it looked up or wrote by the result of a move.
	indexes int
	// stored counts the moves whose results it kept.
	stored int
}

func courseOf(w Watched, sites []Site) course {
	run := replay(w.Case, sites, w.Events)
	up, down := course{Watched: w, replayed: run}, course{Watched: w, replayed: run, down: true}
	for _, a := range run.attempts {
		c := &up
		if a.down {
			c = &down
		}
		if a.down && a.start > int(w.X) || !a.down && a.start < int(w.Y) {
			c.attempts = append(c.attempts, a)
			if !slices.Contains(c.values, a.start) {
				c.values = append(c.values, a.start)
			}
		}
	}
	c, other := up, down
	if len(down.values) > len(up.values) {
		c, other = down, up
	}
	for i := 1; i < len(run.attempts); i++ {
		if (run.attempts[i].op == solver.Add) != (run.attempts[i-1].op == solver.Add) {
			c.changes++
		}
	}
	c.isTwoWay = len(other.values) > 2
	for _, e := range w.Events {
		if e.Site >= 0 && e.Site < len(sites) && sites[e.Site].IsIndex {
			c.indexes++
		}
	}
	for _, move := range run.moves {
		if move.Made >= 0 {
			c.stored++
		}
	}
	return c
}

func (c course) origin() int {
	origin, _ := walk{c.Case, c.down}.ends()
	return int(origin)
}

// A kinship says how the values that a call went on from had come about.
type kinship struct {
	strays       int  // values that none of its moves had made
	mixes        bool // it went on by one kind of move from what only others had made
	mixesWithAdd bool // and one of the two kinds was adding
}

func (c course) kinship() (k kinship) {
	const adding, anyKind = 1 << solver.Add, 1<<3 - 1
	madeBy := map[int]int{c.origin(): anyKind}
	for _, a := range c.attempts {
		kinds, kind := madeBy[a.start], 1<<a.op
		if kinds == 0 {
			k.strays++
			madeBy[a.start] = anyKind
		} else if kinds&kind == 0 {
			k.mixes = true
			k.mixesWithAdd = k.mixesWithAdd || kind == adding || kinds == adding
		}
		madeBy[a.result] |= kind
	}
	return k
}

// levels counts the levels in which it first went on from its values. It is 0 if they came in no such order.
// A value may have been turned away before, so it can belong to the level after that of any value that made it.
func (c course) levels() int {
	offered, levelOf, level := map[[2]int]bool{{c.origin(), 1}: true}, map[int]int{}, 0
	for _, a := range c.attempts {
		if levelOf[a.start] == 0 {
			if !offered[[2]int{a.start, level}] {
				level++
			}
			if !offered[[2]int{a.start, level}] {
				return 0
			}
			levelOf[a.start] = level
		}
		offered[[2]int{a.result, levelOf[a.start] + 1}] = true
	}
	return level
}

// An arrival is a value at the end of the path that a depth-first search is on.
type arrival struct {
	value, moves, site, callDepth int
	isSure                        bool // no other path fits what was seen
}

// arrivals lists them in order, if each value that it went on from follows one on the path so far. Otherwise it is nil.
func (c course) arrivals() (all []arrival) {
	var path []arrival
	made := map[[2]int]bool{}
	for _, a := range c.attempts {
		// It goes on with a value of its path, unless the same line has that value in another call.
		at := slices.IndexFunc(path, func(on arrival) bool {
			return on.value == a.start && (on.site != a.site || on.callDepth == a.callDepth)
		})
		if at < 0 {
			// A recursion shows which value it came from. Of a stack, the latest is the likeliest.
			parent, parents, isCaller := -1, 0, false
			for i, on := range path {
				if made[[2]int{on.value, a.start}] && (on.callDepth < a.callDepth || !isCaller) {
					parent, parents, isCaller = i, parents+1, on.callDepth < a.callDepth
				}
			}
			if parent < 0 && a.start != c.origin() {
				return nil
			}
			at = parent + 1
			isSure := at == 0 || path[parent].isSure && (isCaller || parents == 1)
			path = append(path[:at], arrival{a.start, at, a.site, a.callDepth, isSure})
			all = append(all, path[at])
		}
		path = path[:at+1]
		made[[2]int{a.start, a.result}] = true
	}
	return all
}

func (c course) isOffLevels() bool { return len(c.values) > 0 && c.levels() == 0 }
func (c course) isOffPaths() bool  { return len(c.values) > 0 && c.arrivals() == nil }

// leastCells is the fewest values that tell a sweep from a search.
const leastCells = 5

// sweeps reports whether it goes through the cells of a table by size.
func (c course) sweeps() bool { return c.goesBySize() && 2*c.indexes >= len(c.values) }

// goesBySize reports whether each line first came to its values in the order of their size, and all in one direction.
func (c course) goesBySize() bool {
	seen, latest := map[[2]int]bool{}, map[int]int{}
	rises, falls := false, false
	for _, a := range c.attempts {
		if key := [2]int{a.site, a.start}; !seen[key] {
			before := latest[a.site]
			rises, falls = rises || before > 0 && a.start > before, falls || a.start < before
			seen[key], latest[a.site] = true, a.start
		}
	}
	return rises != falls && len(c.values) >= leastCells
}
