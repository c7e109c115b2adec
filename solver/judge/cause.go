package judge

import "slices"

// Evidence is all that is known about a program that failed. Each field but
// Failure may be missing, as when time ran out.
type Evidence struct {
	Failure Observation
	Leaked  bool   // it fails only after another call
	Error   string // what the runtime reported: "recursion", "out-of-range" or "overflow"
	// Counted is a habit whose count reached its Limit on the input that failed.
	Counted string
	Probed  []Observation // of all the Probes
	FixedBy string        // the mistake that an edit undid, after which a complete check passed
	// PartlyFixedBy is a mistake whose edit made the failing input pass. FailsElsewhere says that it is no fix.
	PartlyFixedBy  string
	FailsElsewhere bool
	// Repeats says that values were already coming up again and again when Counted reached its Limit.
	// The cause is then known only once Counted's edits have been tried.
	Repeats bool
	// Marks says that the program marks values as visited, rightly or not.
	Marks bool
	// CountsValues is that of its [Approach].
	CountsValues bool
	// RuledOut are mistakes that the program was seen not to make, whatever its answers or a fix suggest.
	RuledOut []string
}

// A Cause is a mistake with its Ground: "calls", "error", "count", "trace", "model", "fix" or "partial-fix".
type Cause struct {
	Mistake
	Ground string
}

// Explain names the cause, if the evidence suffices.
//
// The grounds are taken in the order in which they become known, and a later
// one counts only once the earlier ones are in. So a device too slow to gather
// them all may get no cause, but never another.
func Explain(e Evidence) (Cause, bool) {
	on := func(ground, id string) (Cause, bool) {
		m, ok := mistakeOf(id)
		if !ok || slices.Contains(e.RuledOut, id) {
			return Cause{}, false
		}
		return Cause{m, ground}, true
	}
	c := e.Failure.Case
	// Other edits mend one input by chance too often.
	onPartialFix := func() (Cause, bool) {
		// While the edit may yet be the fix, the probes may give another ground.
		mayBeFix := !e.FailsElsewhere && len(e.Probed) > 0
		if m, _ := mistakeOf(e.PartlyFixedBy); !m.IsCornerCase || !fits(m.ID, e.Failure) || mayBeFix {
			return Cause{}, false
		}
		return on("partial-fix", e.PartlyFixedBy)
	}
	switch {
	case !c.valid() || !e.Failure.failed():
		return Cause{}, false
	case e.Leaked:
		return on("calls", "state")
	case e.Error != "":
		return on("error", e.Error)
	case e.Counted != "" && e.Counted == e.FixedBy:
		return on("count", e.Counted)
	// Repeats make the lists long, so they are the cause unless the other habit's edit was enough.
	case (e.Repeats || e.Counted == "no-visited") && slows("no-visited", c):
		return on("count", "no-visited")
	// A search that lacks its bound has repeats and long lists on any input, and no habit is to blame.
	case e.Counted != "" && e.Counted != "no-visited" && isCrowded(c):
		return on("count", e.Counted)
	// With no bound, its values are too many to come up again in a count.
	case e.FixedBy == "no-visited":
		return on("fix", e.FixedBy)
	case e.Failure.slow():
		return Cause{}, false
	case e.CountsValues && c.X < c.Y && e.Failure.Outcome == "number" && e.Failure.Got > c.Want:
		return on("trace", "count")
	case len(e.Probed) == 0:
		return onPartialFix()
	}
	if id, ok := named(e.Probed); ok && !slices.Contains(e.RuledOut, id) {
		// Of two mistakes, the one to name is the one that the learner is shown.
		if c.X == c.Y && id != "count" && missesSame(e.Probed) {
			id = "same-value"
		}
		return on("model", id)
	}
	if e.FixedBy == "" || !fits(e.FixedBy, e.Failure) {
		return onPartialFix()
	}
	return on("fix", e.FixedBy)
}

// fits reports whether that mistake can fail in that way. An edit that passes
// proves that it mends the program, but not the name of the mistake.
func fits(id string, failure Observation) bool {
	switch id {
	case "same-value":
		return failure.X == failure.Y
	case "sentinel":
		return failure.Want < 0
	case "first-arrival":
		return failure.Outcome == "number" && failure.Got > failure.Want && failure.Want > 0
	}
	return true
}

// A Search says which edits are worth trying for a fix, in the order of its fields.
type Search struct {
	First   []Mistake // whose edits come first, the likeliest first
	General bool      // edits that know no mistake
	Last    []Mistake
	// Screened says that small cases can show the failure, so that edits meet those before a complete check.
	Screened bool
}

// SearchFor plans the search for a fix.
func SearchFor(e Evidence) Search {
	repeats := e.Repeats
	e.Repeats = false // the habit that was counted gets its turn first
	cause, named := Explain(e)
	ids := suspects(e, cause)
	if repeats && !slices.Contains(ids, "no-visited") {
		ids = append(ids, "no-visited")
	}
	isHabit := named && e.Counted != "" && e.Counted != "no-visited"
	s := Search{Screened: !e.Leaked && !isHabit}
	s.General = s.Screened && cause.ID != "recursion"
	for _, id := range ids {
		// A program that marks values already is likelier to mark the wrong ones than to need a second set.
		if m, _ := mistakeOf(id); id == "no-visited" && e.Marks {
			s.Last = append(s.Last, m)
		} else {
			s.First = append(s.First, m)
		}
	}
	return s
}

// suspects lists the mistakes whose edits may be the fix, likeliest first.
func suspects(e Evidence, cause Cause) []string {
	for _, m := range mistakes {
		if m.id == cause.ID && cause.ID != "bound" {
			return slices.Clone(m.edits)
		}
	}
	switch {
	// A slow runtime may not count far enough, and a search from y repeats on other inputs than one from x.
	case e.Failure.slow():
		return []string{"no-visited"}
	case len(e.Probed) == 0 && e.Failure.X == e.Failure.Y:
		return []string{"same-value"}
	case len(e.Probed) == 0:
		return nil
	case !slices.ContainsFunc(e.Probed, Observation.failed):
		return []string{"cap", "bound"}
	}
	return slices.Clone(anyEdits)
}

// A Limit says how much of a habit one line must show, in one call, to be the
// reason for a time-out. Each is many times what any sound solution reaches.
type Limit struct {
	Habit    string
	Times    int // that the line ran
	Elements int // that it moved, searched or sorted in all
	// Repeats is how many of its values must come up again, and how often it must run for each of its values.
	Repeats int
}

// Taking from the front of a long array moves all the rest on the judge, but some
// browsers are quick at it. So that is counted, not timed: tooManyMoves are a
// time-out by themselves, and a tenth of them explain one that the clock found.
// docs/measurements.md has the rates.
const tooManyMoves = 1e10

// Limits returns one for each habit.
func Limits() []Limit {
	return []Limit{
		{"shift", 1000, tooManyMoves / 10, 0},
		{"list-search", 1000, 5e7, 0},
		{"sort", 100, 1e7, 0},
		{"no-visited", 1e6, 0, 10},
	}
}

// Repeating is the limit that sets [Evidence.Repeats]. It is reached sooner than any
// other habit's limit in a search that has no visited set.
func Repeating() Limit { return Limit{"no-visited", 5000, 0, 10} }

// TimeOuts returns the limits at which a call is too slow, whatever the clock says.
func TimeOuts() []Limit { return []Limit{{"shift", 0, tooManyMoves, 0}} }
