package judge

// Ladder returns cases with no path, each half as large again as the one before. Any search has to go through all
// the values of such a case, so its work on them shows how that grows.
func Ladder() (list []Case) {
	for values := int64(4); values < 8000; values += values / 2 {
		list = append(list, cases(input{5, 5*values + 1, 5})...)
	}
	return list
}

// Work is what the busiest lines did on one rung of the Ladder.
type Work struct {
	Moves    int // how often one line worked out a move
	Elements int // that one line searched or sorted
}

// steps takes ten elements to cost as much as a move.
func (w Work) steps() float64 { return float64(max(1, w.Moves, w.Elements/10)) }

// tooManySteps take 10 s at 2 ns each, and no judge allows that.
const tooManySteps = 5e9

// An Outlook is what the rungs so far show.
type Outlook struct {
	// NeedsMore says that the next rung is cheap enough to count.
	NeedsMore bool
	// TooLarge has the first case of their shape that would take too many steps, if there is one.
	TooLarge []Case
}

// OutlookOf reads the work on the first rungs, by a language whose steps take that many times as long as compiled ones.
//
// The work must have grown at least as the square of y twice in a row, which that of a sound search never does.
// It is carried on by the lower whole power. Repeats only grow faster on a larger input, so that errs on the low side.
func OutlookOf(rungs []Work, slowness int) (o Outlook) {
	const mostCounted, leastCounted = 100_000, 3000
	ladder, top := Ladder(), len(rungs)-1
	if top < 2 || top >= len(ladder) {
		return Outlook{NeedsMore: top < 2}
	}
	steps := rungs[top].steps()
	o.NeedsMore = top+1 < len(ladder) && steps*steps/rungs[top-1].steps() <= mostCounted
	powerAt := func(i int) int {
		return wholePower(rungs[i].steps()/rungs[i-1].steps(), float64(ladder[i].Y)/float64(ladder[i-1].Y))
	}
	power := min(powerAt(top), powerAt(top-1))
	if power < 2 || steps < leastCounted {
		return o
	}
	for _, c := range cases(noVisited, input{5, 99_996, 5}, input{5, 999_996, 5}) {
		needed := steps * float64(slowness)
		for range power {
			needed *= float64(c.Y) / float64(ladder[top].Y)
		}
		if needed >= tooManySteps {
			return Outlook{o.NeedsMore, []Case{c}}
		}
	}
	return o
}

// wholePower is the highest power of base that the growth reaches, or misses by a little. Package math would add
// 2 KB to the first download.
func wholePower(growth, base float64) (power int) {
	const slack = 1.085
	for growth *= slack; growth >= base; growth /= base {
		power++
	}
	return power
}
