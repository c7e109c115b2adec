package wire

import (
	"minops/solver"
	"minops/solver/judge"
)

// A testCase is x, y, n and the right answer. There are thousands, so they travel as rows.
type testCase [4]int

func (c testCase) judged() judge.Case {
	return judge.Case{X: int64(c[0]), Y: int64(c[1]), N: int64(c[2]), Want: int64(c[3])}
}

func testCases(cases []judge.Case) (rows []testCase) {
	for _, c := range cases {
		rows = append(rows, testCase{int(c.X), int(c.Y), int(c.N), int(c.Want)})
	}
	return rows
}

type stage struct {
	Kind   string
	Rounds []judge.Round
	Cases  []testCase
}

func plan(none) (stages []stage, _ error) {
	for _, s := range judge.Plan() {
		stages = append(stages, stage{s.Kind, s.Rounds, testCases(s.Cases)})
	}
	return stages, nil
}

func shrinking(none) ([]judge.Round, error) { return judge.Shrinking(), nil }

type oneCase struct{ TestCase testCase }

func revealing(none) ([]testCase, error) { return testCases(judge.Revealing()), nil }
func probes(none) ([]testCase, error)    { return testCases(judge.Probes()), nil }

func wasteful(none) ([]testCase, error) { return testCases(judge.Wasteful()), nil }

func controls(none) (byMove [][]testCase, _ error) {
	for op := range solver.Triple + 1 {
		byMove = append(byMove, testCases(judge.Controls(op)))
	}
	return byMove, nil
}

func smaller(in oneCase) ([]testCase, error) {
	return testCases(judge.Smaller(in.TestCase.judged())), nil
}

func growth(in oneCase) ([]testCase, error) {
	return testCases(judge.Growth(in.TestCase.judged())), nil
}

func beyond(in oneCase) ([][]testCase, error) {
	larger, longer := judge.Beyond(in.TestCase.judged())
	return [][]testCase{testCases(larger), testCases(longer)}, nil
}

type observation struct {
	TestCase testCase
	Outcome  string
	Got      int
}

func (o observation) judged() judge.Observation {
	return judge.Observation{Case: o.TestCase.judged(), Outcome: o.Outcome, Got: int64(o.Got)}
}

func judged(observations []observation) (seen []judge.Observation) {
	for _, o := range observations {
		seen = append(seen, o.judged())
	}
	return seen
}

func consistent(in struct{ Observations []observation }) ([]judge.Mistake, error) {
	return judge.Consistent(judged(in.Observations)), nil
}

func limits(none) ([]judge.Limit, error)   { return judge.Limits(), nil }
func timeOuts(none) ([]judge.Limit, error) { return judge.TimeOuts(), nil }
func repeating(none) (judge.Limit, error)  { return judge.Repeating(), nil }

// evidence is judge.Evidence, with "" for what is not known.
type evidence struct {
	Failure                                observation
	Leaked, Repeats, Marks, FailsElsewhere bool
	CountsValues                           bool
	Error, Counted, FixedBy, PartlyFixedBy string
	RuledOut                               []string
	Probed                                 []observation // of all the probes, or none
}

type explanation struct {
	Cause  *judge.Cause
	Search judge.Search
}

func explain(in evidence) (reply explanation, _ error) {
	e := judge.Evidence{
		Failure: in.Failure.judged(), Leaked: in.Leaked, Error: in.Error, Counted: in.Counted,
		Probed: judged(in.Probed), FixedBy: in.FixedBy, PartlyFixedBy: in.PartlyFixedBy,
		FailsElsewhere: in.FailsElsewhere, Repeats: in.Repeats, Marks: in.Marks, RuledOut: in.RuledOut,
		CountsValues: in.CountsValues,
	}
	if cause, ok := judge.Explain(e); ok {
		reply.Cause = &cause
	}
	reply.Search = judge.SearchFor(e)
	return reply, nil
}

func onPaths(in oneCase) ([]int, error) { return judge.OnPaths(in.TestCase.judged()), nil }

func find(in struct {
	TestCase testCase
	Got      int
	Sites    []judge.Site
	Events   []judge.Event
}) (judge.Parting, error) {
	return judge.Find(in.TestCase.judged(), int64(in.Got), in.Sites, in.Events), nil
}

func survey(none) ([]testCase, error) { return testCases(judge.Survey()), nil }

type watchedCall struct {
	Observation observation
	Events      []judge.Event
}

func watched(calls []watchedCall) (list []judge.Watched) {
	for _, call := range calls {
		list = append(list, judge.Watched{Observation: call.Observation.judged(), Events: call.Events})
	}
	return list
}

func sightOf(in struct {
	Sites    []judge.Site
	Controls []watchedCall
}) (judge.Sight, error) {
	return judge.SightOf(in.Sites, watched(in.Controls)), nil
}

func retrace(in struct {
	TestCase testCase
	Sight    judge.Sight
	Sites    []judge.Site
	Events   []judge.Event
}) (judge.Retraced, error) {
	return judge.Retrace(in.TestCase.judged(), in.Sight, in.Sites, in.Events), nil
}

func showing(none) ([]testCase, error) { return testCases(judge.Showing()), nil }

// approach and flaw are those of package judge, with a case as a row.
type approach struct {
	Code                            string
	IsSound, Backward, CountsValues bool
	Flaws                           []flaw
}

type flaw struct {
	Code, Strategy string
	TestCase       testCase
	Numbers        []int
}

func approachOf(in struct {
	Sites             []judge.Site
	Surveyed, Failing []watchedCall
	Probed            []observation
}) (reply struct{ Approach *approach }, _ error) {
	a, ok := judge.ApproachOf(in.Sites, watched(in.Surveyed), watched(in.Failing), judged(in.Probed))
	if !ok {
		return reply, nil
	}
	reply.Approach = &approach{a.Code, a.IsSound, a.Backward, a.CountsValues, nil}
	for _, f := range a.Flaws {
		row := testCases([]judge.Case{f.Case})[0]
		reply.Approach.Flaws = append(reply.Approach.Flaws, flaw{f.Code, f.Strategy, row, f.Numbers})
	}
	return reply, nil
}

func teaches(in struct {
	Strategy string
	TestCase testCase
}) (bool, error) {
	return judge.Teaches(in.Strategy, in.TestCase.judged()), nil
}

func ladder(none) ([]testCase, error) { return testCases(judge.Ladder()), nil }

type outlook struct {
	NeedsMore bool
	TooLarge  []testCase
}

func outlookOf(in struct {
	Rungs    []judge.Work
	Slowness int
}) (outlook, error) {
	found := judge.OutlookOf(in.Rungs, in.Slowness)
	return outlook{found.NeedsMore, testCases(found.TooLarge)}, nil
}
