package judge

import (
	"cmp"
	"slices"

	"minops/solver"
)

// A Site is an expression of a program whose values were watched.
type Site struct {
	// Kind is one of these. Any other is ignored.
	//   - "computes": Left Sign Right.
	//   - "tries": the same, and the result is only compared.
	//   - "applies": the same, and the result replaces Left.
	//   - "keeps": Left is stored, queued, used as an index or recursed on.
	//   - "compares": Left is found equal to a variable.
	Kind string
	Sign string // "+", "-", "*", "/", "<<" or ">>"
	// Each side is a "literal", the parameter "n", an "end" (x or y), or anything else.
	Left, Right string
	IsIndex     bool
}

// An Event is one evaluation of a Site.
type Event struct {
	Site, Left, Right int
	Member            bool // Left is one of many values in a collection
	Depth             int  // of calls
}

// A PathMove is one operation of a shortest path, with From < To whichever way a program went.
type PathMove struct {
	Op       solver.Op
	From, To int
	// Computed and Made index the events that first did so, or are -1.
	Computed, Made int
}

// A Parting says where a run parted from the right answer.
type Parting struct {
	// Code is "missed-move", "lost-count" or "too-few", and "" for the right answer.
	Code string
	// Path is the shortest path of which the run made the most.
	Path []PathMove
	// Missed indexes the move of Path at which the run left it, or is -1.
	Missed   int
	Backward bool // most of its moves go from y towards x: those that it made, or else those in its code
	// Rounded indexes an event that kept the quotient of an inexact division, or is -1.
	Rounded int
	// Moves are all that it computed, in order. Connected says that those which it made lead from x to y.
	Moves     []PathMove
	Connected bool
}

// distances has the fewest operations to each value up to y, plus 1, and 0 where there is no path.
func distances(c Case) []int32 {
	counts := make([]int32, c.Y+1)
	counts[c.X] = 1
	for value := c.X; value < c.Y; value++ {
		for op := range solver.Triple + 1 {
			next := op.Apply(value, c.N)
			if counts[value] > 0 && next <= c.Y && (counts[next] == 0 || counts[value]+1 < counts[next]) {
				counts[next] = counts[value] + 1
			}
		}
	}
	return counts
}

// connects reports whether the allowed moves lead from x to y.
func (c Case) connects(allows func(op solver.Op, from int64) bool) bool {
	isReached := make([]bool, c.Y+1)
	isReached[c.X] = true
	for value := c.X; value < c.Y; value++ {
		for op := range solver.Triple + 1 {
			if next := op.Apply(value, c.N); isReached[value] && next <= c.Y && allows(op, value) {
				isReached[next] = true
			}
		}
	}
	return isReached[c.Y]
}

// eachLastMove calls visit for each move into value that ends a shortest path to it.
func eachLastMove(c Case, counts []int32, value int64, visit func(op solver.Op, from int64)) {
	for op := range solver.Triple + 1 {
		from, whole := op.Undo(value, c.N)
		if whole && from >= c.X && counts[from] > 0 && counts[from]+1 == counts[value] {
			visit(op, from)
		}
	}
}

// watchable allows any n, since a learner may try an input that the judge would not.
func (c Case) watchable() bool {
	return 1 <= c.X && c.X <= c.Y && c.Y <= maxY && 1 <= c.N && c.N <= maxY
}

// OnPaths lists the values of every shortest path, descending. Only events with one of them
// bear on a Parting's Path. It takes O(y) time.
func OnPaths(c Case) (values []int) {
	if !c.watchable() {
		return nil
	}
	counts := distances(c)
	isOn := make([]bool, c.Y+1)
	isOn[c.Y] = counts[c.Y] > 0
	for value := c.Y; value >= c.X; value-- {
		if isOn[value] {
			values = append(values, int(value))
			eachLastMove(c, counts, value, func(_ solver.Op, from int64) { isOn[from] = true })
		}
	}
	return values
}

// Find reads the events of one call, which returned got. It takes O(y) time, and O(1) for most events.
//
// "missed-move" holds only if no event with a value of [OnPaths] was left out.
func Find(c Case, got int64, sites []Site, events []Event) Parting {
	f := Parting{Missed: -1, Rounded: -1}
	if !c.watchable() {
		return f
	}
	run := replay(c, sites, events)
	f.Backward, f.Rounded = cmp.Or(run.backward, run.written) > 0, run.rounded
	f.Path = run.closestPath()
	for _, move := range run.moves {
		if move.Computed >= 0 {
			f.Moves = append(f.Moves, *move)
		}
	}
	slices.SortStableFunc(f.Moves, func(a, b PathMove) int { return cmp.Or(a.Computed-b.Computed, int(a.Op)-int(b.Op)) })
	f.Connected = c.connects(func(op solver.Op, from int64) bool { return run.move(op, int(from)).Made >= 0 })
	for i, move := range f.Path {
		if move.Made < 0 && (f.Missed < 0 || f.Backward) {
			f.Missed = i
		}
	}
	switch {
	case got == c.Want:
	case got != -1 && (c.Want < 0 || got < c.Want):
		f.Code = "too-few"
	case f.Missed >= 0:
		f.Code = "missed-move"
	default:
		f.Code = "lost-count"
	}
	return f
}

// closestPath is the shortest path with the fewest moves that were not made. Of those, one that
// was computed counts for less, since the run shows what became of it.
func (r *run) closestPath() (path []PathMove) {
	counts := distances(r.Case)
	if counts[r.Y] == 0 {
		return nil
	}
	costs, last := make([]int32, r.Y+1), make([]solver.Op, r.Y+1)
	for value := r.X + 1; value <= r.Y; value++ {
		costs[value] = -1
		eachLastMove(r.Case, counts, value, func(op solver.Op, from int64) {
			cost := costs[from]
			if move := r.move(op, int(from)); move.Computed < 0 {
				cost += 3
			} else if move.Made < 0 {
				cost += 2
			}
			if costs[value] < 0 || cost < costs[value] {
				costs[value], last[value] = cost, op
			}
		})
	}
	for value := r.Y; value > r.X; {
		op := last[value]
		value, _ = op.Undo(value, r.N)
		path = append(path, r.move(op, int(value)))
	}
	slices.Reverse(path)
	return path
}
