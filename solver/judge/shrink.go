package judge

import (
	"cmp"
	"slices"
)

func compare(a, b Case) int {
	return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X), cmp.Compare(a.N, b.N))
}

// below keeps the distinct cases that are smaller than c, smallest first.
func below(c Case, list []Case) []Case {
	slices.SortStableFunc(list, compare)
	return slices.DeleteFunc(slices.Compact(list), func(other Case) bool { return compare(other, c) >= 0 })
}

// Smaller returns cases like c that come before it by y, then x, then n,
// smallest first. Moving to the first that also fails, again and again,
// shrinks a failure.
func Smaller(c Case) []Case {
	if !c.valid() {
		return nil
	}
	var inputs []input
	for _, y := range append(ladder(c.Y), c.Y-c.N) {
		x := max(1, c.X*y/c.Y)
		inputs = append(inputs, input{c.X, y, c.N}, input{x, y, c.N}, input{x, y, max(1, c.N*y/c.Y)},
			input{y - (c.Y - c.X), y, c.N})
	}
	for _, x := range ladder(c.X) {
		inputs = append(inputs, input{x, c.Y, c.N})
	}
	for _, n := range ladder(c.N) {
		inputs = append(inputs, input{c.X, c.Y, n})
	}
	return below(c, cases(inputs...))
}

func ladder(v int64) []int64 {
	return []int64{1, v / 16, v / 3, v / 2, v - v/4, v - v/16, v - v/128, v - v/2048, v - 1}
}

// Growth returns cases shaped like c with smaller y, ascending, to show how a
// slow program's time grows. A large x shrinks with y in all of them, and a
// small one stays in all of them.
func Growth(c Case) []Case {
	const largeX = 1000
	if !c.valid() {
		return nil
	}
	var inputs []input
	for _, divisor := range []int64{256, 64, 16, 8, 4, 2} {
		x, y := c.X, c.Y/divisor
		// Keeping y's remainders keeps an unreachable input unreachable.
		if period := 6 * c.N; y >= period {
			y += c.Y%period - y%period
		}
		if c.X >= largeX {
			x = (c.X*y + c.Y - 1) / c.Y
		}
		if c.X >= largeX || y >= 4*x {
			inputs = append(inputs, input{x, y, c.N})
		}
	}
	return below(c, cases(inputs...))
}

// Beyond returns two lists of cases that have a path and differ in x, n and their
// remainders. Those of the first have a y of at least c's, and those of the
// second need at least as many operations. A program that stops at a limit of
// its own, on y or on the count, fails every case of one list.
func Beyond(c Case) (larger, longer []Case) {
	if !c.valid() {
		return nil, nil
	}
	for i := range int64(12) {
		y := min(maxY, c.Y+7*i)
		n := min(y-1, 1+i*i*i%y)
		// One operation is enough for some of them, so that no limit on the count explains their failure.
		x := max(1, []int64{y - n, y % n, y - n*(y/n/3)}[i%3])
		larger = append(larger, cases(input{x, y, n})...)
		// Doubling overshoots from here, so it takes that many additions.
		n, count := 1+i%4, max(c.Want, 1)+i/4
		longer = append(longer, cases(input{n*count + 1 + i, 2*n*count + 1 + i, n})...)
	}
	return slices.DeleteFunc(larger, func(other Case) bool { return other.Want < 1 }), longer
}
