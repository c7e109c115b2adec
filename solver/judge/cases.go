// Package judge supplies test cases for a learner's program, and names the
// likely mistake from what the program returned. It runs no program itself.
package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"minops/solver"
)

const (
	maxY   = 1_000_000 // the judge's limit
	tinyY  = 4
	probeY = 12
	smallY = 30
)

// A Case is an input within the judge's limits, with its right answer. For any
// other input, this package's functions find nothing.
type Case struct{ X, Y, N, Want int64 }

// A Stage is one kind of case.
type Stage struct {
	Kind  string // "small", "edge", "worst" or "random"
	Cases []Case
	// Millis is how long to spend on it, or 0 for the core that always runs.
	Millis int
}

// InLimits reports whether the judge could ask this input.
func InLimits(x, y, n int64) bool {
	return 1 <= x && x <= y && y <= maxY && 1 <= n && n < y
}

func (c Case) valid() bool { return InLimits(c.X, c.Y, c.N) }

// cases drops the inputs outside the judge's limits.
func cases(inputs ...[3]int64) (list []Case) {
	for _, in := range inputs {
		if InLimits(in[0], in[1], in[2]) {
			want, _ := solver.MinOps(in[0], in[1], in[2])
			list = append(list, Case{in[0], in[1], in[2], want})
		}
	}
	return list
}

type input = [3]int64

var (
	telling = []input{
		{7, 7, 3},   // x = y
		{10, 40, 5}, // the last move lands on y; diving by +n arrives late
		{2, 5, 4},   // -1
		{3, 7, 4},   // only +n can be the last move
		{1, 4, 3},   // diving by ×3 arrives late
		{1, 10, 1},  // dividing greedily is too long
		{333333, 999999, 7},
		{500000, maxY, 7}, // with the one above: a table one cell short
	}
	deepest   = input{500001, maxY, 1}
	noVisited = input{5, 9996, 5} // 2,000 values, but billions of ways to reach them
	widest    = input{1, maxY, 1}
)

// Plan returns the stages of a check, in the order to run them.
func Plan() []Stage {
	return []Stage{
		{Kind: "small", Cases: sweep(1, tinyY)},
		{Kind: "small", Cases: sweep(tinyY+1, smallY), Millis: 1500},
		{Kind: "edge", Cases: cases(append(slices.Clone(telling),
			input{1, 10, 6}, input{10, 38, 2}, input{maxY, maxY, 1}, input{999999, maxY, 1}, input{1, maxY, 999999}, deepest)...)},
		{Kind: "worst", Cases: cases(noVisited, widest,
			input{1, 995328, 1296}, // n rich in twos and threes
			input{1, 933119, 1},    // the most operations for x = n = 1
			input{2, 999999, 2},    // unreachable, and wide in both directions
			input{250001, maxY, 1}, // reachable, but far in both directions
		)},
		{Kind: "random", Cases: random(), Millis: 2500},
	}
}

// Revealing returns a few cases to try by hand. Every mistake that Diagnose
// names fails at least one.
func Revealing() []Case {
	return cases(append(slices.Clone(telling), deepest, noVisited, widest)...)
}

// Probes returns quick cases whose results tell the wrong answers apart.
func Probes() []Case {
	return append(cases(telling...), sweep(1, probeY)...)
}

// sweep lists every input with y in the range, by y, then x, then n.
func sweep(from, to int64) (list []Case) {
	for y := from; y <= to; y++ {
		for x := int64(1); x <= y; x++ {
			for n := int64(1); n < y; n++ {
				list = append(list, cases(input{x, y, n})...)
			}
		}
	}
	return list
}

// random mixes sizes, so that any prefix of it covers them all.
func random() (list []Case) {
	r := rand.New(rand.NewPCG(154538, 1))
	upTo := func(top int64) int64 { return 1 + r.Int64N(max(1, top>>r.IntN(12))) }
	for i := range 600 {
		top := int64(math.Pow10(2 + i%5))
		x, n := upTo(top/10), upTo(top/10)
		y := top/2 + r.Int64N(top/2)
		if i%3 > 0 { // most random targets are unreachable, so build some
			for y = x; 3*y+n <= top; {
				y = solver.Op(r.IntN(3)).Apply(y, n)
			}
		}
		list = append(list, cases(input{x, y, n})...)
	}
	return list
}
