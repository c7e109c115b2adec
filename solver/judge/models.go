package judge

import "minops/solver"

// A model returns what a program with one particular mistake would.
type model func(Case) int64

// modelled lists the mistakes that are known by their answers, each with the ways to make it.
var modelled = []struct {
	id     string
	models func() []model
}{{"bound", strictBounds}, {"count", wrongStarts}, {"greedy", greedySearches}, {"first-arrival", depthFirstSearches}}

var orders = [][3]solver.Op{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// wrongStarts are one too high or too low. A table of distance + 1 also gives 0 for "none".
func wrongStarts() (models []model) {
	for _, start := range []struct{ offset, none int64 }{{1, -1}, {1, 0}, {-1, -1}, {-1, -2}} {
		models = append(models, func(c Case) int64 {
			if c.Want < 0 {
				return start.none
			}
			return c.Want + start.offset
		})
	}
	return models
}

// strictBounds has < y in place of <= y for some of the operations, so that
// those cannot be the last move. With all three a program always returns -1,
// which any number of mistakes would explain.
func strictBounds() (models []model) {
	for allowed := 1; allowed < 1<<3-1; allowed++ {
		models = append(models, func(c Case) int64 {
			if c.X == c.Y {
				return 0
			}
			best := int64(-1)
			for op := range solver.Triple + 1 {
				before, whole := op.Undo(c.Y, c.N)
				ops, err := solver.MinOps(c.X, before, c.N)
				if allowed>>op&1 == 1 && whole && err == nil && ops >= 0 && (best < 0 || ops+1 < best) {
					best = ops + 1
				}
			}
			return best
		})
	}
	return models
}

// A walk is a case read from x, or from y.
type walk struct {
	Case
	backward bool
}

func (w walk) ends() (origin, goal int64) {
	if w.backward {
		return w.Y, w.X
	}
	return w.X, w.Y
}

func (w walk) move(op solver.Op, value int64) (next int64, whole bool) {
	if w.backward {
		return op.Undo(value, w.N)
	}
	return op.Apply(value, w.N), true
}

func (w walk) holds(value int64) bool { return w.X <= value && value <= w.Y }

// A greedy search commits to the first move in its order that it can make, or to the longest.
type greedy struct {
	order                       [3]solver.Op
	backward, longest, reckless bool // reckless: it does not look whether the move passes the goal
}

func greedySearches() (models []model) {
	for _, g := range []greedy{{}, {backward: true}, {backward: true, reckless: true}} {
		for _, g.order = range orders {
			// Adding whenever it can, it would look like a program that lacks the other moves.
			if g.longest = g.order[0] == solver.Add; !g.longest || g.order == orders[0] {
				models = append(models, g.solve)
			}
		}
	}
	return models
}

func (g greedy) solve(c Case) (count int64) {
	w := walk{c, g.backward}
	for value, goal := w.ends(); value != goal; count++ {
		chosen, moved := value, false
		for _, op := range g.order {
			next, whole := w.move(op, value)
			if whole && (g.reckless || w.holds(next)) && (!moved || g.longest && (next < chosen) == g.backward) {
				chosen, moved = next, true
			}
		}
		if value = chosen; !moved || !w.holds(value) {
			return -1
		}
	}
	return count
}

// A depthFirst search is one of the ways people write it: any order of the
// moves, from either end, marking early or late, and looking for the goal early or late.
type depthFirst struct {
	order                            [3]solver.Op
	backward, markOnPush, stopOnPush bool
}

func depthFirstSearches() (models []model) {
	for _, order := range orders {
		for variant := range 8 {
			models = append(models, depthFirst{order, variant&1 > 0, variant&2 > 0, variant&4 > 0}.solve)
		}
	}
	return models
}

func (d depthFirst) solve(c Case) int64 {
	w := walk{c, d.backward}
	origin, goal := w.ends()
	marked := make([]bool, c.Y+1)
	for stack := [][2]int64{{origin, 0}}; len(stack) > 0; {
		value, count := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		if value == goal {
			return count
		}
		if marked[value] && !d.markOnPush {
			continue
		}
		marked[value] = true
		for _, op := range d.order {
			next, whole := w.move(op, value)
			if !whole || !w.holds(next) || marked[next] {
				continue
			}
			if next == goal && d.stopOnPush {
				return count + 1
			}
			marked[next] = d.markOnPush
			stack = append(stack, [2]int64{next, count + 1})
		}
	}
	return -1
}
