package judge

import "minops/solver"

// Narrowness says how far a program's answers are right, where they are right only within narrow bounds. It looks
// at the observations with x < y and a path, and returns "" unless there are many and a fifth of them fail.
// Bounds are named only if most answers within them are right, since a miscount also fails outside any.
//
//   - "counts-paths": each answer is the number of paths.
//   - "never": none is right.
//   - "one-move", "two-moves": it is right only where that many are enough.
//   - "adding": it is right only where additions alone make a shortest path.
//   - "one-kind": it is right only where one kind of move does.
//   - "unmixed": it is right only where additions alone do, or multiplications alone.
func Narrowness(observations []Observation) string {
	const least, largest = 50, 1000
	names := [...]string{"counts-paths", "never", "one-move", "two-moves", "adding", "one-kind", "unmixed"}
	var refuted [len(names)]bool
	var balance [len(names)]int // not negative while two in three of the cases within the bounds are right
	seen, failures := 0, 0
	for _, o := range observations {
		if !o.valid() || o.Want < 1 || o.Y > largest {
			continue
		}
		seen++
		refuted[0] = refuted[0] || o.Outcome != "number" || o.Got != pathsOf(o.Case)
		adding := repeats(o.Case, solver.Add)
		oneKind := adding || repeats(o.Case, solver.Double) || repeats(o.Case, solver.Triple)
		unmixed := adding || multiplies(o.Case)
		for i, holds := range [...]bool{true, false, o.Want <= 1, o.Want <= 2, adding, oneKind, unmixed} {
			switch {
			case !o.failed():
				refuted[i] = refuted[i] || !holds
				balance[i]++
			case holds && i > 0:
				balance[i] -= 2
			}
		}
		if o.failed() {
			failures++
		}
	}
	for i, name := range names {
		if !refuted[i] && balance[i] >= 0 && seen >= least && 5*failures >= seen {
			return name
		}
	}
	return ""
}

// repeats reports whether op alone makes a shortest path.
func repeats(c Case, op solver.Op) bool {
	value := c.X
	for range c.Want {
		value = min(op.Apply(value, c.N), c.Y+1)
	}
	return value == c.Y
}

// multiplies reports whether doubling and tripling alone make a shortest path.
func multiplies(c Case) bool {
	value, count := c.Y, int64(0)
	for factor := int64(2); factor <= 3; factor++ {
		for ; value%(factor*c.X) == 0; count++ {
			value /= factor
		}
	}
	return value == c.X && count == c.Want
}

func pathsOf(c Case) int64 {
	ways := make([]int64, c.Y+1)
	ways[c.X] = 1
	for value := c.X; value < c.Y; value++ {
		for op := range solver.Triple + 1 {
			if next := op.Apply(value, c.N); next <= c.Y {
				ways[next] += ways[value]
			}
		}
	}
	return ways[c.Y]
}
