package wire

import "minops/solver/judge"

func caseRows(cases []judge.Case) []any {
	return list(cases, func(c judge.Case) any { return []any{int(c.X), int(c.Y), int(c.N), int(c.Want)} })
}

func (a *arguments) judgeCase() judge.Case {
	x, y, n := a.problem()
	return judge.Case{X: x, Y: y, N: n, Want: a.integer("want")}
}

func plan() any {
	return list(judge.Plan(), func(s judge.Stage) any {
		return object{"kind", s.Kind, "millis", s.Millis, "cases", caseRows(s.Cases)}
	})
}

// cases takes the name of a list, and the case that "smaller" and "growth" start from.
func cases(args *arguments) any {
	switch args.text() {
	case "probes":
		return caseRows(judge.Probes())
	case "smaller":
		return caseRows(judge.Smaller(args.judgeCase()))
	case "growth":
		return caseRows(judge.Growth(args.judgeCase()))
	}
	return caseRows(judge.Revealing())
}

// diagnose takes whether the program shifts, then x, y, n, want, outcome and got for each case.
func diagnose(args *arguments) any {
	shifts := args.text() == "true"
	var observations []judge.Observation
	for len(args.texts) > 0 {
		observations = append(observations, judge.Observation{Case: args.judgeCase(), Outcome: args.text(), Got: args.integer("got")})
	}
	if mistake, ok := judge.Diagnose(observations, shifts); ok {
		return object{"id", mistake.ID, "strategy", mistake.Strategy}
	}
	return nil
}
