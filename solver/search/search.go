// Package search runs the textbook searches for the problem one step at a
// time, the faulty ones included. None of them consults the exact solver.
//
// Work is a model, not a clock: it counts pushes, takes, table cells, elements
// moved and comparisons, one unit each.
package search

import (
	"slices"
	"strconv"
	"strings"

	"minops/solver"
)

const (
	MaxY          = 1_000_000   // the largest x or y that a search takes
	DefaultBudget = 20_000_000  // units of work
	MaxBudget     = 100_000_000 // keeps the largest queue within a browser's memory
	maxCost       = 1_000_000
)

// A Request names a search and its input.
type Request struct {
	ID      string // "bfs", "stack", …; docs/api.md lists them
	X, Y, N int64
	Budget  int64 // from 1 to MaxBudget
	// Costs of +n, ×2 and ×3. Only "dijkstra" and "zero-one-bfs" use them.
	Costs [3]int64
}

// NewRequest returns a request with the default budget and every cost 1.
func NewRequest(id string, x, y, n int64) Request {
	return Request{id, x, y, n, DefaultBudget, [3]int64{1, 1, 1}}
}

// Large reports whether the search can hold much memory.
func (r Request) Large() bool {
	const largeY = 10_000
	s, _ := strategyOf(r.ID)
	return r.Y > largeY || s.fullTable || s.marking == never && !s.greedy && !s.recursive
}

// A Result is what the search returned, right or wrong.
type Result struct {
	Finished bool  // false when the budget ran out
	Answer   int64 // meaningful only when Finished
	Pushes   int   // the first value included
	Work     int
	Peak     int           // the most values that the queue, stack, calls or table held
	Path     []solver.Step // the way it found from x to y
}

// Run runs a search to its end. The error is a *solver.InputError.
func Run(r Request) (Result, error) {
	s, err := Start(r)
	if err != nil {
		return Result{}, err
	}
	s.Advance(MaxBudget + 1)
	return s.Result(), nil
}

// Start returns a search that has pushed its first value.
func Start(r Request) (*Search, error) {
	st, known := strategyOf(r.ID)
	if !known {
		var ids []string
		for _, s := range strategies {
			ids = append(ids, s.id)
		}
		return nil, &solver.InputError{
			Field: "strategy", Code: "unknown-strategy", Cause: "must be one of " + strings.Join(ids, ", "),
		}
	}
	if err := r.check(st); err != nil {
		return nil, err
	}
	return newSearch(st, r), nil
}

func (r Request) check(s strategy) error {
	const why = ": a search keeps a table of that size"
	costLimit := int64(maxCost)
	if s.maxCost > 0 {
		costLimit = s.maxCost
	}
	for _, limit := range []struct {
		field            string
		value, low, high int64
		note             string
	}{
		{"y", r.Y, 1, MaxY, why}, {"x", r.X, 1, MaxY, why}, {"n", r.N, 1, solver.Max, ""},
		{"budget", r.Budget, 1, MaxBudget, ""},
		{"costs", slices.Min(r.Costs[:]), 0, costLimit, " each"}, {"costs", slices.Max(r.Costs[:]), 0, costLimit, " each"},
	} {
		if limit.value < limit.low || limit.value > limit.high {
			return outOfRange(limit.field, limit.low, limit.high, limit.note)
		}
	}
	return nil
}

func outOfRange(field string, low, high int64, note string) error {
	from, to := strconv.FormatInt(low, 10), strconv.FormatInt(high, 10)
	return &solver.InputError{
		Field: field, Code: "out-of-range", Cause: "must be from " + from + " to " + to + note, Details: []string{from, to},
	}
}

// Advance does about that much more work, and reports whether the search has ended.
func (s *Search) Advance(work int) bool {
	for until := s.work + work; !s.event.ends() && s.work < until; {
		s.step()
	}
	return s.event.ends()
}

// Result is final once Advance has reported the end.
func (s *Search) Result() Result {
	r := Result{
		Finished: s.event == found || s.event == exhausted, Answer: -1, Pushes: s.pushes, Work: s.work, Peak: s.peak,
	}
	if s.event == found {
		r.Answer, r.Path = s.current.count(), s.path()
	}
	return r
}

// path retraces the operations by which each value was first taken.
func (s *Search) path() (steps []solver.Step) {
	var ops []solver.Op
	for value := s.goal; value != s.origin; {
		op := solver.Op(s.arrivals[value-s.low] - 1)
		ops = append(ops, op)
		value, _ = apply(op, value, s.n, !s.backward)
	}
	if !s.backward {
		slices.Reverse(ops)
	}
	value := s.low
	for _, op := range ops {
		next := op.Apply(value, s.n)
		steps = solver.AppendStep(steps, solver.Step{Op: op, Times: 1, From: value, To: next})
		value = next
	}
	return steps
}
