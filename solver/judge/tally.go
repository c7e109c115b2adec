package judge

import "math"

// A Tally sums up a program's results on a list of cases. The cases with x = y
// stand apart, so that missing them hides no other mistake.
type Tally struct {
	Same     int // failures with x = y
	Failures int // all other failures
	// Stood counts the Failures on a case with no path, where some other result
	// stood in for -1: an infinity, a 0 or nothing at all.
	Stood   int
	Wrapped int // the Failures that returned less than -2·10^9
	Hash    int // of the results with x < y, in order
}

const (
	hashFactor, hashModulus = 1_000_003, math.MaxInt32
	noNumber                = -9 // stands in the hash for any result outside -2 to maxY
	wrappedBelow            = -2_000_000_000
)

// TallyOf takes O(1) time for each observation.
func TallyOf(observations []Observation) (t Tally) {
	var hash int64
	for _, o := range observations {
		if o.X == o.Y {
			if o.failed() {
				t.Same++
			}
			continue
		}
		got := o.Got
		if o.Outcome != "number" || got < -2 || got > maxY {
			got = noNumber
		}
		hash = (hash*hashFactor + got - noNumber) % hashModulus
		if !o.failed() {
			continue
		}
		t.Failures++
		if o.Want < 0 && (o.Outcome == "number" || o.Outcome == "value") {
			t.Stood++
		}
		if o.Outcome == "number" && o.Got < wrappedBelow {
			t.Wrapped++
		}
	}
	t.Hash = int(hash)
	return t
}

// fitting lists the mistakes that would give this tally on these cases.
func (t Tally) fitting(list []Case) (ids []string) {
	same, unreachable := 0, 0
	for _, c := range list {
		if c.X == c.Y {
			same++
		} else if c.Want < 0 {
			unreachable++
		}
	}
	switch {
	case t.Failures == 0 && t.Same > 0 && t.Same == same:
		return []string{"same-value"}
	case t.Failures == 0:
		return nil
	case t.Wrapped == t.Failures:
		return []string{"overflow"}
	case t.Stood == t.Failures && t.Stood == unreachable:
		ids = append(ids, "sentinel")
	}
	for _, mistake := range modelled {
		for _, m := range mistake.models() {
			if TallyOf(observe(list, m)).Hash == t.Hash {
				ids = append(ids, mistake.id)
				break
			}
		}
	}
	return ids
}

// named returns the one mistake that fits, given hundreds of cases and several failures.
func (t Tally) named(list []Case) (string, bool) {
	const leastCases, leastFailures = 200, 3
	ids := t.fitting(list)
	if len(ids) != 1 || len(list) < leastCases {
		return "", false
	}
	return ids[0], t.Failures >= leastFailures || t.Failures == 0 && t.Same >= leastFailures
}

func observe(list []Case, program model) (seen []Observation) {
	for _, c := range list {
		seen = append(seen, Observation{c, "number", program(c)})
	}
	return seen
}
