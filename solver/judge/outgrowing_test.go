package judge

import (
	"math"
	"testing"
)

// paths counts the calls of a recursion over every path.
func paths(c Case) (all float64) {
	ways := make([]float64, c.Y+1)
	ways[c.X] = 1
	for value, count := range ways {
		all += count
		for _, next := range []int{value + int(c.N), 2 * value, 3 * value} {
			if next < len(ways) && count > 0 {
				ways[next] += count
			}
		}
	}
	return all
}

// levelSizes sums the levels of a search that has no visited set, but a set for each level.
// A value is on each level from its fewest moves to its most, but for a few gaps. So this errs a little high.
func levelSizes(c Case) (all float64) {
	fewest := map[int64]int64{c.X: 0}
	for value := c.X; value <= c.Y; value += c.N {
		all += float64((value-c.X)/c.N - fewest[value] + 1)
		for _, next := range []int64{value + c.N, 2 * value, 3 * value} {
			if known, ok := fewest[next]; !ok || fewest[value] < known {
				fewest[next] = fewest[value] + 1
			}
		}
	}
	return all
}

func values(c Case) float64 { return float64(c.Y / c.N) }

func tooLargeFor(steps func(Case) float64, slowness int) []Case {
	var rungs []Work
	for _, c := range Ladder() {
		rungs = append(rungs, Work{Moves: int(steps(c))})
		if outlook := OutlookOf(rungs, slowness); !outlook.NeedsMore {
			return outlook.TooLarge
		}
	}
	panic("it asked for a rung above the ladder")
}

func TestAnInputIsTooLargeOnlyIfItsStepsAreTooMany(t *testing.T) {
	for _, slowness := range []int{1, 50} {
		for name, steps := range map[string]func(Case) float64{"every path": paths, "a set for each level": levelSizes} {
			found := tooLargeFor(steps, slowness)
			if len(found) != 1 || found[0].Want != -1 || steps(found[0])*float64(slowness) < tooManySteps {
				t.Errorf("%s, %d times as slow: %v", name, slowness, found)
			}
		}
	}
}

func TestASoundSearchOutgrowsNothing(t *testing.T) {
	for name, steps := range map[string]func(Case) float64{
		"a BFS":                    values,
		"a heap":                   func(c Case) float64 { return 3 * values(c) * math.Log2(values(c)) },
		"a table of a million":     func(Case) float64 { return 1e6 },
		"nothing seen":             func(Case) float64 { return 0 },
		"a few passes":             func(c Case) float64 { return float64(c.Y) * math.Sqrt(values(c)) },
		"another way from 1000 on": func(c Case) float64 { return map[bool]float64{true: 5e4, false: 50}[c.Y > 1000] },
	} {
		if found := tooLargeFor(steps, 50); found != nil {
			t.Errorf("%s: %v", name, found)
		}
	}
}
