// Package judge supplies test cases for a learner's program, and names the
// likely mistake from what the program returned. It runs no program itself.
package judge

import (
	"math/rand/v2"
	"slices"

	"minops/solver"
)

const (
	maxY   = 1_000_000 // the judge's limit
	smallY = 30
)

// A Case is an input within the judge's limits, with its right answer. For any
// other input, this package's functions find nothing.
type Case struct{ X, Y, N, Want int64 }

// A Stage is one kind of case.
type Stage struct {
	Kind  string // "small", "edge", "worst" or "random"
	Cases []Case
	// Rounds bound it in cases and not in time, so that a slow device tries the same ones.
	// The core, which always runs, has none.
	Rounds []Round
}

// A Round takes a stage as far as its first Cases cases. It runs if the stage's
// calls so far took at most Micros each, on average and on the reference
// machine. The first always runs. So only a program that is costly on every
// call, as when it fills a million cells, meets fewer cases than another.
type Round struct{ Cases, Micros int }

// upTo counts the inputs whose y is at most that.
func upTo(y int) int { return (y - 1) * y * (y + 1) / 3 }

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
	// A program that is slow on every call meets few cases, so these differ as much as they can.
	spread = []input{
		{1, 2, 1},
		{2, 17, 9},  // all but the last move multiply
		{7, 7, 3},   // x = y
		{2, 5, 4},   // -1
		{10, 40, 5}, // the last move lands on y; diving by +n arrives late
		{1, 10, 1},  // dividing greedily is too long
		{1, 4, 3},   // diving by ×3 arrives late
		{3, 7, 4},   // only +n can be the last move
		{1, 10, 6},  // dividing greedily hits a dead end
		{3, 9, 8},   // only ×3 can be the last move
		{10, 38, 2},
		{4, 30, 7},
	}
	lastCells = []input{{333333, 999999, 7}, {500000, maxY, 7}} // together: a table one cell short
	edges     = []input{
		{501, 1000, 1},                    // hundreds of operations
		{1, 65536, 999}, {1, 524288, 999}, // many doublings with a large n
		{1, 531441, 531436}, // as many triplings as there can be
		{maxY, maxY, 1}, {999999, maxY, 1},
		{999999, maxY, 999999}, // every move lands far past the end
		{1, maxY, 999999}, {7, 999993, 999979}, {100000, 900000, 700000}, {150000, maxY, 550000},
	}
	deepest   = input{500001, maxY, 1}
	noVisited = input{5, 9996, 5} // 2,000 values, but billions of ways to reach them
	widest    = input{1, maxY, 1}
)

// Plan returns the stages of a check, in the order to run them. Whatever is
// quick comes first, so that a wrong answer is found before a time-out.
func Plan() []Stage {
	return []Stage{
		{Kind: "small", Cases: sweep(1, smallY), Rounds: []Round{
			{upTo(2), 0}, {upTo(3), 500_000}, {upTo(6), 80_000}, {upTo(12), 20_000}, {upTo(smallY), 400},
		}},
		{Kind: "small", Cases: cases(spread...)},
		{Kind: "random", Cases: random(300, 100, 300, 1000), Rounds: []Round{
			{1, 0}, {12, 200_000}, {100, 20_000}, {300, 3000},
		}},
		{Kind: "edge", Cases: cases(slices.Concat(edges, lastCells, []input{deepest})...)},
		{Kind: "worst", Cases: cases(noVisited, widest,
			input{1, 995328, 1296}, // n rich in twos and threes
			input{1, 933119, 1},    // the most operations for x = n = 1
			input{2, 999999, 2},    // unreachable, and wide in both directions
			input{250001, maxY, 1}, // far in both directions, with a tripling
			input{333334, maxY, 1}, // the most operations where one of them multiplies
		)},
		{Kind: "edge", Cases: powers(), Rounds: []Round{{1, 0}, {12, 200_000}, {len(powers()), 20_000}}},
		{Kind: "random", Cases: random(300, 10_000, 100_000, maxY), Rounds: []Round{
			{2, 0}, {12, 200_000}, {36, 40_000}, {300, 700},
		}},
	}
}

// Shrinking returns the Rounds of the first stage for a program that is known
// to fail. They go further, since they end at its smallest failure.
func Shrinking() []Round {
	return []Round{{upTo(3), 0}, {upTo(5), 500_000}, {upTo(12), 80_000}, {upTo(16), 10_000}, {upTo(smallY), 400}}
}

// Revealing returns a few cases to try by hand. Every mistake that Consistent
// names fails at least one.
func Revealing() []Case {
	return cases(slices.Concat(spread[1:11], lastCells, []input{deepest, noVisited, widest})...)
}

// Probes returns some hundreds of quick cases whose results tell the wrong answers apart.
func Probes() []Case {
	list := slices.Concat(sweep(1, 8), cases(spread...), random(260, 20, 40, 60))
	slices.SortStableFunc(list, compare)
	return slices.Compact(list)
}

// Wasteful returns small cases on which a search with no visited set takes values again and again. It can be
// watched on the first two, and on the next two it takes many times the steps of a sound one. So does a search with
// no bound on the last.
func Wasteful() []Case {
	return cases(input{2, 15, 2}, input{1, 23, 1}, input{5, 1501, 5}, input{1, 1457, 1}, input{101, 200, 1})
}

// Showing returns small cases whose searches make plain pictures: a few levels, and unlike values in the first.
func Showing() []Case {
	return cases(input{2, 10, 3}, input{3, 13, 4}, input{2, 13, 6}, input{2, 12, 3}, input{3, 14, 4}, input{4, 19, 6},
		input{3, 12, 7}, input{2, 8, 5}, input{3, 15, 2}, input{4, 18, 2}, input{2, 13, 5}, input{3, 18, 4},
		input{2, 9, 3}, input{4, 17, 3}, input{3, 16, 5}, input{2, 14, 3}, input{4, 21, 3}, input{5, 22, 3},
		input{3, 20, 4}, input{2, 18, 5}, input{4, 24, 5}, input{3, 22, 4}, input{2, 10, 1}, input{3, 16, 1},
		input{2, 21, 3}, input{4, 30, 3}, input{3, 27, 5}, input{2, 18, 13}, input{5, 36, 7}, input{10, 40, 5})
}

// Controls returns a dozen small cases in which every path has that move. A program that finds a path in them
// makes the move, whether or not its trace shows that. Their x and n are unlike each other, and unlike any count.
func Controls(needed solver.Op) (list []Case) {
	for r := rand.New(rand.NewPCG(154538, 2)); len(list) < 12; {
		x, n := 5+r.Int64N(5), 11+r.Int64N(9)
		y := x
		for range 1 + len(list)%3 {
			y = solver.Op(r.IntN(3)).Apply(y, n)
		}
		for _, c := range cases(input{x, y, n}) {
			if !slices.Contains(list, c) && !c.connects(func(op solver.Op, _ int64) bool { return op != needed }) {
				list = append(list, c)
			}
		}
	}
	return list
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

// powers are where a logarithm may be rounded the wrong way. The cheapest come first.
func powers() (list []Case) {
	for base := int64(2); base <= 3; base++ {
		for power := base * base; power <= 60_000; power *= base {
			list = append(list, cases(input{1, power, 1})...)
		}
	}
	slices.SortStableFunc(list, compare)
	return list
}

// random takes the sizes in turn, so that any prefix of it covers them all.
func random(count int, sizes ...int64) (list []Case) {
	r := rand.New(rand.NewPCG(154538, 1))
	pick := func(top int64) int64 { return 1 + r.Int64N(max(min(top, 7), top>>r.IntN(12))) }
	for i := range count {
		top := sizes[i%len(sizes)]
		x, n := pick(top/5), pick(top/5)
		y := top/2 + r.Int64N(top/2)
		if i%4 > 0 { // most random targets are unreachable, so build some
			for next := x; next <= top; next = solver.Op(r.IntN(3)).Apply(y, n) {
				y = next
			}
		}
		list = append(list, cases(input{x, y, n})...)
	}
	return list
}
