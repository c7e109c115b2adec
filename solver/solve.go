package solver

import (
	"iter"
	"strconv"
)

// A Solution is everything known about one input.
type Solution struct {
	X, Y, N   int64
	Ops       int64   // the fewest operations, or -1
	PathCount int64   // how many sequences of Ops operations reach Y; below 2^53
	Steps     []Step  // path number 0
	Nodes     []Node  // the values on shortest paths, ascending from X to Y
	Reason    *Reason // set exactly when Ops is -1
}

// Solve is MinOps with the shortest paths, or the reason why there are none.
func Solve(x, y, n int64) (*Solution, error) {
	ops, err := MinOps(x, y, n)
	if err != nil {
		return nil, err
	}
	s := &Solution{X: x, Y: y, N: n, Ops: ops}
	if ops < 0 {
		s.Reason = explain(x, y, n)
		return s, nil
	}
	s.Nodes = shortestPathGraph(x, y, n, ops)
	s.PathCount = s.Nodes[0].onward
	s.Steps = s.path(0)
	return s, nil
}

// Path returns shortest path number i of 0 to PathCount-1, in O(log y) time.
//
// Paths are in dictionary order of their operations, read from x, with
// Add before Double before Triple. The order will never change.
func (s *Solution) Path(i int64) ([]Step, error) {
	if s.Ops < 0 {
		return nil, &InputError{Field: "y", Code: "unreachable", Cause: "cannot be reached, so there is no path"}
	}
	if i < 0 || i >= s.PathCount {
		last := strconv.FormatInt(s.PathCount-1, 10)
		return nil, &InputError{
			Field: "i", Code: "out-of-range", Cause: "must be from 0 to " + last, Details: []string{"0", last},
		}
	}
	return s.path(i), nil
}

// Paths yields every shortest path with its number, in order.
func (s *Solution) Paths() iter.Seq2[int64, []Step] {
	return func(yield func(int64, []Step) bool) {
		for i := range s.PathCount {
			if !yield(i, s.path(i)) {
				return
			}
		}
	}
}

func (s *Solution) path(i int64) []Step {
	var steps []Step
	for node := &s.Nodes[0]; node.Value != s.Y; {
		for _, edge := range node.Edges {
			next := &s.Nodes[edge.To]
			if i < next.onward {
				steps = AppendStep(steps, Step{edge.Op, edge.Times, node.Value, next.Value})
				node = next
				break
			}
			i -= next.onward
		}
	}
	return steps
}
