package solver_test

import (
	"testing"

	"minops/solver"
)

// bfs is the solver's naive twin: distances and path counts from x to every value up to y.
func bfs(x, y, n int64) (distance, count []int64) {
	distance, count = make([]int64, max(x, y)+1), make([]int64, max(x, y)+1)
	for i := range distance {
		distance[i] = -1
	}
	distance[x], count[x] = 0, 1
	for queue := []int64{x}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		for _, next := range []int64{v + n, v * 2, v * 3} {
			if next > y {
				continue
			}
			if distance[next] < 0 {
				distance[next] = distance[v] + 1
				queue = append(queue, next)
			}
			if distance[next] == distance[v]+1 {
				count[next] += count[v]
			}
		}
	}
	return distance, count
}

func mustSolve(t testing.TB, x, y, n int64) *solver.Solution {
	t.Helper()
	s, err := solver.Solve(x, y, n)
	if err != nil {
		t.Fatalf("Solve(%d, %d, %d): %v", x, y, n, err)
	}
	return s
}

// checkReplays fails unless the steps lead from x to y in exactly s.Ops operations.
func checkReplays(t testing.TB, s *solver.Solution, steps []solver.Step) {
	t.Helper()
	value, ops := s.X, int64(0)
	for i, step := range steps {
		next := [...]int64{value + step.Times*s.N, value * 2, value * 3}[step.Op]
		splitRun := step.Op == solver.Add && i > 0 && steps[i-1].Op == solver.Add
		if step.From != value || step.To != next || next <= value || splitRun || step.Op != solver.Add && step.Times != 1 {
			t.Fatalf("%d, %d, %d: bad step %d in %v", s.X, s.Y, s.N, i, steps)
		}
		value, ops = next, ops+step.Times
	}
	if value != s.Y || ops != s.Ops {
		t.Fatalf("%d, %d, %d: path ends at %d after %d operations, want %d", s.X, s.Y, s.N, value, ops, s.Ops)
	}
}

func checkAnswer(t testing.TB, x, y, n, ops, pathCount int64) {
	t.Helper()
	s := mustSolve(t, x, y, n)
	if s.Ops != ops || s.PathCount != pathCount || (s.Reason != nil) != (ops < 0) {
		t.Fatalf("%d, %d, %d: %d operations, %d paths, reason %v; want %d, %d", x, y, n, s.Ops, s.PathCount, s.Reason,
			ops, pathCount)
	}
	if ops >= 0 {
		checkReplays(t, s, s.Steps)
	}
}
