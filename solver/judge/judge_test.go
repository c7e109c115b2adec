package judge

import (
	"reflect"
	"slices"
	"testing"
)

func TestCasesAreInsideTheLimitsAndRight(t *testing.T) {
	list := slices.Concat(Revealing(), Probes(), Smaller(Case{500001, maxY, 7, 0}), Growth(Case{2, 999999, 2, -1}))
	for _, stage := range Plan() {
		list = append(list, stage.Cases...)
	}
	for _, c := range list {
		if c.X < 1 || c.X > c.Y || c.Y > 1e6 || c.N < 1 || c.N >= c.Y {
			t.Fatalf("%v is outside the limits", c)
		}
		if c.Y <= 1e4 && (learnersBFS{}).solve(c) != c.Want {
			t.Fatalf("%v has the wrong answer", c)
		}
	}
	if !reflect.DeepEqual(Plan(), Plan()) {
		t.Error("the plan changes between calls")
	}
}

func TestLimitsAreTheJudges(t *testing.T) {
	for in, want := range map[input]bool{
		{1, 2, 1}: true, {1e6, 1e6, 999999}: true, {1, 2, 2}: false, {3, 2, 1}: false, {1, 1e6 + 1, 1}: false,
	} {
		if InLimits(in[0], in[1], in[2]) != want {
			t.Errorf("%v: want %v", in, want)
		}
	}
}

func byYXN(a, b Case) int { return slices.Compare([]int64{a.Y, a.X, a.N}, []int64{b.Y, b.X, b.N}) }

func TestSmallerCasesAreInOrder(t *testing.T) {
	c := Case{X: 300, Y: 9000, N: 70}
	if list := append(Smaller(c), c); len(list) < 20 || !slices.IsSortedFunc(list, byYXN) {
		t.Errorf("got %v", list)
	}
}

func TestSmallCasesAreCompleteAndInOrder(t *testing.T) {
	if small := Plan()[0].Cases; len(slices.Compact(small)) != 29*30*31/3 || !slices.IsSortedFunc(small, byYXN) {
		t.Errorf("%d cases, from %v", len(small), small[0])
	}
}

func TestTheCoreHasNoHoles(t *testing.T) {
	var core []Case
	for _, stage := range Plan() {
		if len(stage.Rounds) == 0 {
			core = append(core, stage.Cases...)
		}
	}
	for _, c := range []Case{{2, 17, 9, 3}, {1, 65536, 999, 16}, {1, 524288, 999, 19}} {
		if !slices.Contains(core, c) {
			t.Errorf("%v is missing", c)
		}
	}
	if large := slices.DeleteFunc(core, func(c Case) bool { return c.Y < 500_000 || c.N < c.Y/2 }); len(large) < 5 {
		t.Errorf("only %v have a large y and n ≥ y/2", large)
	}
}

func TestShrinkingFindsAThreshold(t *testing.T) {
	failure := Case{500001, maxY, 7, 0}
	for {
		smaller := Smaller(failure)
		at := slices.IndexFunc(smaller, func(c Case) bool { return c.Y > 4321 })
		if at < 0 {
			break
		}
		failure = smaller[at]
	}
	if failure.X != 1 || failure.Y != 4322 || failure.N != 1 {
		t.Errorf("got %v", failure)
	}
}

func TestGrowthKeepsTheShape(t *testing.T) {
	list := Growth(Case{5, 9996, 5, -1})
	if len(list) != 6 || slices.ContainsFunc(list, func(c Case) bool { return c.Want != -1 }) {
		t.Errorf("got %v", list)
	}
}

func TestGrowthScalesOneShape(t *testing.T) {
	for _, c := range cases(deepest, widest, input{250001, maxY, 1}, input{100001, maxY, 1}, input{900, maxY, 1}) {
		list := Growth(c)
		for _, other := range list {
			scaled := c.X * other.Y / c.Y
			if c.X < 1000 && other.X != c.X || c.X >= 1000 && other.X-scaled > 1 || other.N != c.N {
				t.Errorf("%v is not shaped like %v", other, c)
			}
			if c.Y < 2*c.X && other.Want != other.Y-other.X {
				t.Errorf("%v can multiply, unlike %v", other, c)
			}
		}
		if len(list) < 5 {
			t.Errorf("%v grows only through %v", c, list)
		}
	}
}

func TestCasesOutsideTheLimitsFindNothing(t *testing.T) {
	for _, c := range []Case{{}, {9, 5, 1, -1}, {1, 500, 0, 0}} {
		seen := slices.Repeat([]Observation{{c, "number", 3}}, 300)
		_, isNamed := Explain(Evidence{Failure: Observation{Case{1, 4, 3, 1}, "number", 2}, Probed: seen})
		if Smaller(c) != nil || Growth(c) != nil || Consistent(seen) != nil || isNamed {
			t.Errorf("%v was taken for a case", c)
		}
	}
}

func TestRoundsGrowToTheWholeStageForCheaperCalls(t *testing.T) {
	plan := Plan()
	for i, stage := range append(plan, Stage{Cases: plan[0].Cases, Rounds: Shrinking()}) {
		for j, round := range stage.Rounds {
			if j > 0 && round.Cases <= stage.Rounds[j-1].Cases || j > 1 && round.Micros >= stage.Rounds[j-1].Micros {
				t.Errorf("stage %d: %v", i, stage.Rounds)
			}
			if j == len(stage.Rounds)-1 && round.Cases != len(stage.Cases) {
				t.Errorf("stage %d ends at %d of %d cases", i, round.Cases, len(stage.Cases))
			}
		}
	}
}

func TestCasesBeyondAreLargerOrLonger(t *testing.T) {
	for _, c := range cases(input{1, 5, 1}, input{1, 101, 1}, input{102, 203, 1}, input{1, 100001, 7}, widest, deepest) {
		larger, longer := Beyond(c)
		if len(larger) < 6 || len(longer) == 0 {
			t.Errorf("%v: only %d and %d cases", c, len(larger), len(longer))
		}
		if slices.ContainsFunc(larger, func(o Case) bool { return o.Y < c.Y || o.Want < 1 }) ||
			slices.ContainsFunc(longer, func(o Case) bool { return o.Want < c.Want }) {
			t.Errorf("%v: got %v and %v", c, larger, longer)
		}
	}
}
