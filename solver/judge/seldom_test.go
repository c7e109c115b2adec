package judge

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// A seldom is a search with a fault that few inputs show. It shares no code with the solver.
type seldom struct {
	// most is how often it may make each move, or 0 for any number of times.
	most [3]int32
	// prunes says whether it leaves out that move from a value, after the move before (-1 at x).
	prunes func(c Case, value int64, before, move int) bool
	// width is how many values of a level it keeps, the largest first, or 0 for all.
	width int
}

func (s seldom) solve(c Case) int64 {
	type state struct {
		value  int64
		before int
		used   [3]int32
	}
	seen := make([]bool, c.Y+1)
	level := []state{{value: c.X, before: -1}}
	for count := int64(0); len(level) > 0; count++ {
		var next []state
		for _, from := range level {
			if from.value == c.Y {
				return count
			}
			for move, value := range [3]int64{from.value + c.N, from.value * 2, from.value * 3} {
				used := from.used
				used[move]++
				isSpent := s.most[move] > 0 && used[move] > s.most[move]
				if value <= c.Y && !seen[value] && !isSpent && (s.prunes == nil || !s.prunes(c, from.value, from.before, move)) {
					seen[value], next = true, append(next, state{value, move, used})
				}
			}
		}
		if level = next; s.width > 0 && len(next) > s.width {
			slices.SortFunc(next, func(a, b state) int { return int(b.value - a.value) })
			level = next[:s.width]
		}
	}
	return -1
}

// afterShortcut knows that only additions are left once doubling overshoots, and is otherwise as that model.
func afterShortcut(m model) model {
	return func(c Case) int64 {
		if 2*c.X > c.Y {
			return c.Want
		}
		return m(c)
	}
}

// byLogarithm counts by a logarithm where y is x times a power of that base, and that way is shortest.
func byLogarithm(base int64, count func(ratio float64) float64) model {
	return func(c Case) int64 {
		value := c.X
		for range max(c.Want, 0) {
			value = min(value*base, c.Y+1)
		}
		if value != c.Y || c.Want < 1 {
			return c.Want
		}
		return int64(count(float64(c.Y / c.X)))
	}
}

func seldomWrong() map[string]model {
	models := map[string]model{}
	counts := map[string]func(int64) int64{
		"int8":   func(count int64) int64 { return int64(int8(count)) },
		"uint8":  func(count int64) int64 { return int64(uint8(count)) },
		"int16":  func(count int64) int64 { return int64(int16(count)) },
		"uint16": func(count int64) int64 { return int64(uint16(count)) },
	}
	for _, depth := range []int64{20, 50, 1000, 99_999, 100_000, 123_456, 166_666} {
		counts[fmt.Sprint("a depth of ", depth)] = func(count int64) int64 {
			return map[bool]int64{true: count, false: -1}[count <= depth]
		}
	}
	for name, count := range counts {
		narrow := func(c Case) int64 { return map[bool]int64{true: count(c.Want), false: -1}[c.Want >= 0] }
		models[name], models[name+" after a shortcut"] = narrow, afterShortcut(narrow)
	}
	for _, most := range [][3]int32{{30}, {1000}, {100_000}, {0, 5}, {0, 10}, {0, 18}, {0, 0, 5}, {0, 0, 11}} {
		models[fmt.Sprint("at most ", most)] = afterShortcut(seldom{most: most}.solve)
	}
	for _, width := range []int{20, 100, 1000} {
		models[fmt.Sprint("levels of ", width)] = seldom{width: width}.solve
	}
	// Each is a move, and the values from which it is left out.
	for name, prunes := range map[string]func(c Case, v int64, before, move int) bool{
		"+n after ×2":      func(_ Case, _ int64, before, move int) bool { return move == 0 && before == 1 },
		"+n far below y":   func(c Case, v int64, _, move int) bool { return move == 0 && v*100 < c.Y },
		"+n far above n":   func(c Case, v int64, _, move int) bool { return move == 0 && v > 100*c.N && 2*v <= c.Y },
		"×2 far below y":   func(c Case, v int64, _, move int) bool { return move == 1 && v*1000 < c.Y },
		"× far below n":    func(c Case, v int64, _, move int) bool { return move > 0 && v*1000 < c.N },
		"×3 to close by y": func(c Case, v int64, _, move int) bool { return move == 2 && 3*v > c.Y-c.N && v > 1000 },
	} {
		models[name] = seldom{prunes: prunes}.solve
	}
	// The logarithms are the nearest doubles, as on a JDK and in CPython, or those of fdlibm, as in Node.
	for name, log3 := range map[string]float64{"nearest": 1.0986122886681098, "fdlibm": 1.0986122886681096} {
		round := map[string]func(float64) float64{"nearest": math.Floor, "fdlibm": math.Ceil}[name]
		models["a logarithm, "+name] = byLogarithm(3, func(ratio float64) float64 { return round(math.Log(ratio) / log3) })
	}
	models["a logarithm in a float"] = byLogarithm(2, func(ratio float64) float64 {
		return math.Floor(float64(float32(math.Log(ratio))) / math.Ln2)
	})
	return models
}

// Even a program that takes 20 ms on every call meets these cases.
func TestThePlanCatchesWhatIsSeldomWrong(t *testing.T) {
	var met []Case
	for _, stage := range Plan() {
		reached := map[bool]int{true: len(stage.Cases)}[len(stage.Rounds) == 0]
		for i, round := range stage.Rounds {
			if i == 0 || round.Micros >= 20_000 {
				reached = round.Cases
			}
		}
		met = append(met, stage.Cases[:reached]...)
	}
	slices.SortFunc(met, compare)
	if slices.ContainsFunc(met, func(c Case) bool { return (seldom{}).solve(c) != c.Want }) {
		t.Fatal("the search is wrong without a fault")
	}
	for name, m := range seldomWrong() {
		if !slices.ContainsFunc(met, func(c Case) bool { return m(c) != c.Want }) {
			t.Errorf("%s passes", name)
		}
	}
}

func TestControlsNeedTheirMove(t *testing.T) {
	for needed := range 3 {
		lacking := seldom{prunes: func(_ Case, _ int64, _, move int) bool { return move == needed }}
		list := Controls(orders[0][needed])
		for _, c := range list {
			if lacking.solve(c) != -1 || (seldom{}).solve(c) != c.Want || c.Want < 1 {
				t.Errorf("%v does not need move %d", c, needed)
			}
		}
		if slices.SortFunc(list, compare); len(slices.Compact(list)) != 12 {
			t.Errorf("move %d has only %v", needed, list)
		}
	}
}
