package wire

import "minops/solver/judge"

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
	Millis int
	Cases  []testCase
}

func plan(none) (stages []stage, _ error) {
	for _, s := range judge.Plan() {
		stages = append(stages, stage{s.Kind, s.Millis, testCases(s.Cases)})
	}
	return stages, nil
}

type oneCase struct{ TestCase testCase }

func revealing(none) ([]testCase, error) { return testCases(judge.Revealing()), nil }
func probes(none) ([]testCase, error)    { return testCases(judge.Probes()), nil }

func smaller(in oneCase) ([]testCase, error) {
	return testCases(judge.Smaller(in.TestCase.judged())), nil
}

func growth(in oneCase) ([]testCase, error) {
	return testCases(judge.Growth(in.TestCase.judged())), nil
}

type observation struct {
	TestCase testCase
	Outcome  string
	Got      int
}

func diagnose(in struct {
	Observations []observation
	Shifts       bool
}) (*judge.Mistake, error) {
	var seen []judge.Observation
	for _, o := range in.Observations {
		seen = append(seen, judge.Observation{Case: o.TestCase.judged(), Outcome: o.Outcome, Got: int64(o.Got)})
	}
	if mistake, ok := judge.Diagnose(seen, in.Shifts); ok {
		return &mistake, nil
	}
	return nil, nil
}
