package judge

import "slices"

// fitting lists the mistakes that would give these results. The cases with
// x = y stand apart, so that missing them hides no other mistake.
func fitting(seen []Observation) (ids []string) {
	const modelY, wrappedBelow = 1000, -2_000_000_000
	// A time-out says nothing about an answer.
	seen = where(seen, func(o Observation) bool { return o.valid() && o.Y <= modelY && !o.slow() })
	others := where(seen, func(o Observation) bool { return o.X < o.Y })
	failures := where(others, Observation.failed)
	switch {
	case len(failures) == 0 && missesSame(seen):
		return []string{"same-value"}
	case len(failures) == 0:
		return nil
	case all(failures, func(o Observation) bool { return o.Outcome == "number" && o.Got < wrappedBelow }):
		return []string{"overflow"}
	// Just where there is no path, some other result stands in for -1: an infinity, a 0 or nothing at all.
	case all(others, func(o Observation) bool { return o.failed() == (o.Want < 0) && o.Outcome != "other" }):
		ids = append(ids, "sentinel")
	}
	givesThese := func(m model) bool {
		return all(others, func(o Observation) bool { return o.Outcome == "number" && o.Got == m(o.Case) })
	}
	for _, mistake := range modelled {
		if slices.ContainsFunc(mistake.models(), givesThese) {
			ids = append(ids, mistake.id)
		}
	}
	return ids
}

// missesSame reports whether there are cases with x = y, and every one fails.
func missesSame(seen []Observation) bool {
	same := where(seen, func(o Observation) bool { return o.X == o.Y })
	return len(same) > 0 && all(same, Observation.failed)
}

// named returns the one mistake that fits, given hundreds of cases and several failures.
func named(seen []Observation) (string, bool) {
	const leastCases, leastFailures = 200, 3
	ids := fitting(seen)
	if len(ids) != 1 || len(seen) < leastCases {
		return "", false
	}
	failures := where(seen, func(o Observation) bool { return o.failed() && (o.X == o.Y) == (ids[0] == "same-value") })
	return ids[0], len(failures) >= leastFailures
}

func where(seen []Observation, holds func(Observation) bool) []Observation {
	return slices.DeleteFunc(slices.Clone(seen), func(o Observation) bool { return !holds(o) })
}

func all(seen []Observation, holds func(Observation) bool) bool {
	return !slices.ContainsFunc(seen, func(o Observation) bool { return !holds(o) })
}
