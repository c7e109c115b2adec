package judge

import (
	"slices"

	"minops/solver"
)

// Along returns cases for the last values before y on the first shortest path,
// nearest to y first. Where a program is right about one of them and wrong
// about the next, that is the step which it misses.
func Along(c Case) []Case {
	const most = 24
	s, err := solver.Solve(c.X, c.Y, c.N)
	if err != nil || !c.valid() {
		return nil
	}
	var inputs []input
	for _, step := range slices.Backward(s.Steps) {
		for value := step.To; value != step.From && len(inputs) < most; {
			value, _ = step.Op.Undo(value, c.N)
			inputs = append(inputs, input{c.X, value, c.N})
		}
	}
	return cases(inputs...)
}

// A Reach is the values up to y that so many operations, or fewer, make of x.
type Reach struct {
	Count   int
	Largest []int64 // at most eight, ascending
}

// Within shows why ops, which must be fewer than c.Want, are not enough. It
// takes O(y log y) time.
func Within(c Case, ops int64) Reach {
	const shown = 8
	if !c.valid() {
		return Reach{}
	}
	seen := make([]bool, c.Y+1)
	values := []int64{c.X}
	for start := 0; ops > 0 && start < len(values); ops-- {
		level := values[start:]
		start = len(values)
		for _, value := range level {
			for op := range solver.Triple + 1 {
				if next := op.Apply(value, c.N); next <= c.Y && !seen[next] {
					seen[next], values = true, append(values, next)
				}
			}
		}
	}
	slices.Sort(values)
	return Reach{len(values), values[max(0, len(values)-shown):]}
}
