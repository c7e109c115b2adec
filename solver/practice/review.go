// Package practice reviews a learner's own path, and makes puzzles.
package practice

import (
	"strconv"

	"minops/solver"
)

const maxMoves = 1000

// A Move is one multiplication, or Times additions.
type Move struct {
	Op    solver.Op
	Times int64
}

// A Review judges the moves so far.
type Review struct {
	// Steps are the moves. A run of additions is split where it lost the optimum.
	Steps []solver.Step
	Value int64 // where they lead
	Used  int64 // operations so far
	Best  int64 // the fewest operations from x
	// AtY is how many operations it took to stand on y, also on the way past it, or -1.
	AtY   int64
	Ended bool // at y or past it, where no move can help
	// Extra is how many more than Best the best finish now takes, or -1 if y is out of reach.
	Extra     int64
	FirstLoss int           // the first of Steps that lost the optimum, or -1
	Hint      *solver.Step  // one best move from Value, if there is one
	Nearest   []solver.Step // a shortest path that shares the longest start with Steps
}

// Judge reviews moves from x towards y. The error is a *solver.InputError.
func Judge(x, y, n int64, moves []Move) (*Review, error) {
	start, err := solver.Solve(x, y, n)
	if err != nil {
		return nil, err
	}
	if _, err := start.Path(0); err != nil {
		return nil, err
	}
	if len(moves) > maxMoves {
		return nil, tooManyMoves()
	}
	r := &Review{Value: x, Best: start.Ops, FirstLoss: -1}
	for i, move := range moves {
		if _, ok := move.apply(r.Value, n); !ok {
			return nil, tooFar(i + 1)
		}
		if r.FirstLoss < 0 {
			kept := r.optimalPart(move, y, n)
			r.take(Move{move.Op, kept}, n)
			if move.Times -= kept; move.Times > 0 {
				r.FirstLoss = len(r.Steps)
			}
		}
		r.take(move, n)
	}
	r.Ended, r.Extra = r.Value >= y, -1
	if rest, err := solver.Solve(r.Value, y, n); err == nil && rest.Ops >= 0 {
		r.Extra = r.Used + rest.Ops - r.Best
		if rest.Ops > 0 {
			r.Hint = &rest.Steps[0]
		}
	}
	r.AtY, r.Nearest = r.atY(x, y, n), r.nearest(y, n)
	return r, nil
}

// apply lets a move overshoot, as learners do, as far as int64 is safe.
func (m Move) apply(value, n int64) (int64, bool) {
	switch {
	case value > solver.Max || m.Times < 1 || m.Op > solver.Triple:
		return 0, false
	case m.Op == solver.Add:
		return m.Op.Apply(value, m.Times*n), m.Times <= solver.Max/n
	}
	return m.Op.Apply(value, n), m.Times == 1
}

func (r *Review) take(move Move, n int64) {
	if next, ok := move.apply(r.Value, n); ok {
		r.Steps = append(r.Steps, solver.Step{Op: move.Op, Times: move.Times, From: r.Value, To: next})
		r.Value, r.Used = next, r.Used+move.Times
	}
}

// optimalPart returns how many of the move's operations keep the optimum. A lost
// optimum is never regained, so a binary search finds it.
func (r *Review) optimalPart(move Move, y, n int64) int64 {
	low, high := int64(0), move.Times
	for low < high {
		middle := high - (high-low)/2
		value, _ := Move{move.Op, middle}.apply(r.Value, n)
		if rest, err := solver.MinOps(value, y, n); err == nil && rest >= 0 && r.Used+middle+rest == r.Best {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
}

func (r *Review) atY(x, y, n int64) (used int64) {
	if x == y {
		return 0
	}
	for _, step := range r.Steps {
		if step.Op == solver.Add && step.From < y && y < step.To && (y-step.From)%n == 0 {
			return used + (y-step.From)/n
		}
		if used += step.Times; step.To == y {
			return used
		}
	}
	return -1
}

func (r *Review) nearest(y, n int64) (path []solver.Step) {
	shared, from := r.Steps, r.Value
	if r.FirstLoss >= 0 {
		shared, from = r.Steps[:r.FirstLoss], r.Steps[r.FirstLoss].From
	}
	rest, _ := solver.Solve(from, y, n)
	for _, steps := range [][]solver.Step{shared, rest.Steps} {
		for _, step := range steps {
			path = solver.AppendStep(path, step)
		}
	}
	return path
}

func refuse(code, cause string, details ...string) error {
	return &solver.InputError{Field: "path", Code: code, Cause: cause, Details: details}
}

func tooManyMoves() error { return refuse("too-long", "has more than 1000 moves") }

func tooFar(move int) error {
	return refuse("too-far", "goes far past 10^18 at step "+strconv.Itoa(move), strconv.Itoa(move))
}
