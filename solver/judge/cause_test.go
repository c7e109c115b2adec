package judge

import (
	"fmt"
	"slices"
	"testing"
)

// except is the right program, but for the cases that `when` picks.
func except(when func(Case) bool, got int64) model {
	return func(c Case) int64 {
		if when(c) {
			return got
		}
		return learnersBFS{}.solve(c)
	}
}

func observe(list []Case, program model) (seen []Observation) {
	for _, c := range list {
		seen = append(seen, Observation{c, "number", program(c)})
	}
	return seen
}

func unreachable(c Case) bool { return learnersBFS{}.solve(c) < 0 }

var programs = []struct {
	name, want string
	run        model
}{
	{"looks for y on push", "same-value", learnersBFS{checksOnPush: true}.solve},
	{"< y for ×2", "bound", learnersBFS{doublesBelow: true}.solve},
	{"starts at 1", "count", learnersBFS{first: 1}.solve},
	{"starts at 1, and looks for y on push", "count", learnersBFS{first: 1, checksOnPush: true}.solve},
	{"divides first", "greedy", learnersGreedy},
	{"takes the smallest of y-n, y/2 and y/3", "greedy", learnersSmallest},
	{"recurses", "first-arrival", learnersRecursion},
	{"returns its infinity", "sentinel", except(unreachable, 1e9)},
	{"adds to the largest integer", "overflow", learnersWrappingDP},

	{"is right", "", learnersBFS{}.solve},
	{"has one wrong answer", "", except(func(c Case) bool { return c == Case{1, 4, 3, 1} }, 2)},
	{"has a bad shortcut", "", except(func(c Case) bool { return c.X == c.Y || c.X == 1 && c.Y == 5 }, -1)},
	{"misses some x = y", "", except(func(c Case) bool { return c.X == c.Y && c.N > 2 }, -1)},
	{"never finds y", "", learnersBFS{below: true}.solve},
	{"only adds", "", func(c Case) int64 { return [2]int64{(c.Y - c.X) / c.N, -1}[min(1, (c.Y-c.X)%c.N)] }},
	{"returns nonsense", "", func(c Case) int64 { return c.Y % 3 }},
}

func TestMistakesAreNamedOnHundredsOfCases(t *testing.T) {
	for _, p := range programs {
		seen := observe(Probes(), p.run)
		if got, ok := named(seen); ok != (p.want != "") || ok && got != p.want {
			t.Errorf("a program that %s: got %v, %v; want %q", p.name, got, ok, p.want)
		}
		if first := slices.IndexFunc(seen, Observation.failed); first >= 0 {
			got, ok := Explain(Evidence{Failure: seen[first], Probed: seen})
			if ok != (p.want != "") || got.ID != p.want {
				t.Errorf("a program that %s: explained as %v", p.name, got)
			}
		}
	}
}

func smallRevealing() []Case {
	return slices.DeleteFunc(Revealing(), func(c Case) bool { return c.Y > 1000 })
}

func TestFewCasesAreOnlyConsistent(t *testing.T) {
	for _, p := range programs {
		for _, list := range [][]Case{smallRevealing(), Probes()[:150]} {
			if got, ok := named(observe(list, p.run)); ok {
				t.Errorf("a program that %s: named %v on %d cases", p.name, got, len(list))
			}
		}
		fitting := Consistent(observe(smallRevealing(), p.run))
		if p.want != "" && !slices.ContainsFunc(fitting, func(m Mistake) bool { return m.ID == p.want }) {
			t.Errorf("a program that %s is only consistent with %v", p.name, fitting)
		}
	}
	for in, want := range map[input]string{
		{1, 2, 1}: "[]", noVisited: "[{no-visited bfs-no-visited false}]", deepest: "[{list-search bfs false}]",
	} {
		if got := fmt.Sprint(Consistent([]Observation{{Case: cases(in)[0], Outcome: "slow"}})); got != want {
			t.Errorf("a time-out on %v: got %s", in, got)
		}
	}
}

func TestTheProbesTellTheModelsApart(t *testing.T) {
	probes, few, owners := Probes(), smallRevealing(), map[string]string{}
	for _, mistake := range modelled {
		for i, m := range mistake.models() {
			failures := where(observe(probes, m), func(o Observation) bool { return o.failed() && o.X < o.Y })
			if other, taken := owners[fmt.Sprint(failures)]; taken && other != mistake.id || len(failures) < 3 {
				t.Errorf("%s %d fails %d probes, like %q", mistake.id, i, len(failures), other)
			}
			owners[fmt.Sprint(failures)] = mistake.id
			if !slices.ContainsFunc(observe(few, m), Observation.failed) {
				t.Errorf("%s %d passes every revealing case", mistake.id, i)
			}
		}
	}
}

func TestEachGround(t *testing.T) {
	wrong := Observation{Case{1, 4, 3, 1}, "number", 2}
	slow := func(in input) Observation { return Observation{Case: cases(in)[0], Outcome: "slow"} }
	same := observe(Probes(), learnersBFS{checksOnPush: true}.solve)
	missesSame := Observation{Case{2, 2, 1, 0}, "number", 1}
	both := observe(Probes(), except(func(c Case) bool { return c.X == c.Y || unreachable(c) }, 1e9))
	right := observe(Probes(), learnersBFS{}.solve)
	dived := observe(Probes(), learnersRecursion)
	for want, list := range map[string][]Evidence{
		"state calls": {{Failure: wrong, Leaked: true, Error: "out-of-range"}},
		"out-of-range error": {{Failure: wrong, Error: "out-of-range"},
			{Failure: wrong, Error: "out-of-range", Probed: same, FixedBy: "bound"}},
		"no-visited count": {{Failure: slow(noVisited), Counted: "no-visited"},
			{Failure: slow(input{9, 686, 1}), Counted: "no-visited"},
			{Failure: slow(input{2, 999999, 2}), Counted: "shift", Repeats: true}},
		"shift count": {{Failure: slow(widest), Counted: "shift"},
			{Failure: slow(widest), Counted: "shift", Repeats: true, FixedBy: "shift"}},
		"first-arrival model": {{Failure: wrong, Probed: dived}},
		"first-arrival fix":   {{Failure: wrong, Probed: right, FixedBy: "first-arrival"}},
		"same-value model": {{Failure: wrong, Probed: same}, {Failure: missesSame, Probed: both},
			{Failure: wrong, Probed: same, FixedBy: "bound"}},
		"count model":            {{Failure: missesSame, Probed: observe(Probes(), learnersBFS{first: 1}.solve)}},
		"sentinel model":         {{Failure: wrong, Probed: both}},
		"same-value partial-fix": {{Failure: missesSame, Probed: right, PartlyFixedBy: "same-value", FailsElsewhere: true}},
		"cap fix":                {{Failure: wrong, Probed: right, FixedBy: "cap"}},
		"none": {
			{Failure: wrong}, {Failure: wrong, FixedBy: "bound"}, {Failure: wrong, Probed: right},
			{Failure: slow(widest)}, {Failure: slow(input{2, 5, 4}), Counted: "no-visited"},
			{Failure: slow(input{2, 5, 4}), Counted: "shift"}, {Failure: slow(input{2, 5, 4}), Counted: "list-search"},
			{Failure: wrong, Probed: dived, RuledOut: []string{"first-arrival"}},
			{Failure: wrong, Probed: right, FixedBy: "cap", RuledOut: []string{"cap"}},
			{Failure: missesSame, Probed: right, PartlyFixedBy: "same-value"},
			{Failure: wrong, Probed: right, FixedBy: "sentinel"},
			{Failure: wrong, Probed: right, FixedBy: "same-value"},
			{Failure: missesSame, Probed: right, FixedBy: "first-arrival"},
			{Failure: slow(input{1, 2, 1})}, {Failure: slow(noVisited)},
			{Failure: Observation{wrong.Case, "number", 1}, Leaked: true},
		},
	} {
		for _, e := range list {
			got := "none"
			if cause, ok := Explain(e); ok {
				got = cause.ID + " " + cause.Ground
			}
			if got != want {
				t.Errorf("%+v: got %s, want %s", e, got, want)
			}
		}
	}
}

func TestACrashStandsInForNothing(t *testing.T) {
	for outcome, want := range map[string]string{"value": "[sentinel]", "other": "[]"} {
		seen := []Observation{{Case{1, 2, 1, 1}, "number", 1}, {Case{2, 5, 4, -1}, outcome, 0}}
		if got := fmt.Sprint(fitting(seen)); got != want {
			t.Errorf("%s where there is no path: got %s", outcome, got)
		}
	}
}
