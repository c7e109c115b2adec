package judge

import (
	"reflect"
	"slices"
	"testing"

	"minops/solver/search"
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
		if c.Y <= 1e4 && searchModel("bfs")(c) != c.Want {
			t.Fatalf("%v has the wrong answer", c)
		}
	}
	if !reflect.DeepEqual(Plan(), Plan()) {
		t.Error("the plan changes between calls")
	}
}

func TestLimitsAreTheJudges(t *testing.T) {
	for in, want := range map[input]bool{{1, 2, 1}: true, {1e6, 1e6, 999999}: true, {1, 2, 2}: false, {3, 2, 1}: false, {1, 1e6 + 1, 1}: false} {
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
	plan := Plan()
	small := append(plan[0].Cases, plan[1].Cases...)
	if len(slices.Compact(small)) != 29*30*31/3 || !slices.IsSortedFunc(small, byYXN) {
		t.Errorf("%d cases, from %v", len(small), small[0])
	}
}

func observe(list []Case, program model) (seen []Observation) {
	for _, c := range list {
		seen = append(seen, Observation{c, "number", program(c)})
	}
	return seen
}

func wrongWhen(when func(Case) bool) model {
	return func(c Case) int64 {
		if when(c) {
			return -1
		}
		return c.Want
	}
}

func TestWrongAnswersAreNamed(t *testing.T) {
	for i, c := range []struct {
		want    string
		program model
	}{
		{"same-value", learnersBFS{checksOnPush: true}.solve},
		{"bound", learnersBFS{below: true}.solve},
		{"bound", learnersBFS{cells: 1_000_000}.solve},
		{"count", learnersBFS{first: 1}.solve},
		{"greedy", learnersGreedy},
		{"first-arrival", learnersRecursion},
		{"", learnersBFS{}.solve},
		{"", learnersBFS{cells: 100_000}.solve},
		{"", func(Case) int64 { return -1 }},
		{"", func(c Case) int64 { return c.Y % 3 }},
	} {
		for name, list := range map[string][]Case{"probes": Probes(), "revealing": Revealing()} {
			if got, ok := Diagnose(observe(list, c.program), false); got.ID != c.want || ok != (c.want != "") {
				t.Errorf("program %d, %s: got %v, %v; want %q", i, name, got, ok, c.want)
			}
		}
	}
}

func TestThinEvidenceNamesNothing(t *testing.T) {
	for why, seen := range map[string][]Observation{
		"greedy and a strict bound both fit": observe(cases(input{7, 7, 3}, input{1, 4, 3}, input{1, 10, 1}), searchModel("greedy")),
		"any large y may fail":               observe(cases(input{7, 7, 3}, widest), wrongWhen(func(c Case) bool { return c.Y > 100 })),
	} {
		if got, ok := Diagnose(seen, false); ok {
			t.Errorf("named %v, but %s", got, why)
		}
	}
}

func TestEveryModelFailsARevealingCase(t *testing.T) {
	for i, m := range slices.Concat(depthFirstSearches(), strictBounds(), []model{recklessGreedy}) {
		if !slices.ContainsFunc(observe(Revealing(), m), Observation.failed) {
			t.Errorf("model %d passes them all", i)
		}
	}
}

func TestSlowSearchesAreNamed(t *testing.T) {
	for id, want := range map[string]string{"bfs-no-visited": "no-visited", "bfs-shift": "shift"} {
		var seen []Observation
		for _, c := range Revealing() {
			result, _ := search.Run(search.NewRequest(id, c.X, c.Y, c.N))
			seen = append(seen, Observation{c, map[bool]string{true: "number", false: "slow"}[result.Finished], result.Answer})
		}
		if got, ok := Diagnose(seen, true); !ok || got != (Mistake{want, id}) {
			t.Errorf("%s: got %v, %v", id, got, ok)
		}
	}
	for _, c := range []Case{{1, 2, 1, 1}, {1, 1e6, 1, 19}} {
		if got, ok := Diagnose([]Observation{{Case: c, Outcome: "slow"}}, false); ok {
			t.Errorf("%v: named %v with no evidence", c, got)
		}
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

func TestCasesOutsideTheLimitsFindNothing(t *testing.T) {
	for _, c := range []Case{{}, {9, 5, 1, -1}, {1, 500, 0, 0}} {
		_, named := Diagnose(slices.Repeat([]Observation{{c, "number", 3}}, 3), true)
		if Smaller(c) != nil || Growth(c) != nil || named {
			t.Errorf("%v was taken for a case", c)
		}
	}
}
