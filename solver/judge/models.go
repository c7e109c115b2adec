package judge

import (
	"minops/solver"
	"minops/solver/search"
)

// A model returns what a program with one particular mistake would.
type model func(Case) int64

func searchModel(id string) model {
	return func(c Case) int64 {
		result, _ := search.Run(search.NewRequest(id, c.X, c.Y, c.N))
		return result.Answer
	}
}

func countsOneTooMany(c Case) int64 {
	if c.Want < 0 {
		return -1
	}
	return c.Want + 1
}

// recklessGreedy divides without looking whether it falls below x.
func recklessGreedy(c Case) int64 {
	count, value := int64(0), c.Y
	for ; value > c.X; count++ {
		switch {
		case value%3 == 0:
			value /= 3
		case value%2 == 0:
			value /= 2
		default:
			value -= c.N
		}
	}
	if value != c.X {
		return -1
	}
	return count
}

// strictBounds has < y in place of <= y for some of the operations, so that
// those cannot be the last move.
func strictBounds() (models []model) {
	for allowed := range 1<<3 - 1 {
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

// depthFirstSearches covers the ways people write one: any order of the moves,
// marking early or late, and looking for y early or late.
func depthFirstSearches() (models []model) {
	for _, order := range [][3]solver.Op{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		for variant := range 4 {
			models = append(models, func(c Case) int64 { return depthFirst(c, order, variant&1 == 1, variant&2 == 2) })
		}
	}
	return models
}

func depthFirst(c Case, order [3]solver.Op, markOnPush, stopOnPush bool) int64 {
	marked := make([]bool, c.Y+1)
	for stack := [][2]int64{{c.X, 0}}; len(stack) > 0; {
		value, count := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		if value == c.Y {
			return count
		}
		if marked[value] && !markOnPush {
			continue
		}
		marked[value] = true
		for _, op := range order {
			next := op.Apply(value, c.N)
			if next == c.Y && stopOnPush {
				return count + 1
			}
			if next <= c.Y && !marked[next] {
				marked[next] = markOnPush
				stack = append(stack, [2]int64{next, count + 1})
			}
		}
	}
	return -1
}
