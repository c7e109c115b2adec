package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"minops/solver"
)

// The sites of a search that goes up, then of one that goes down, and then those that they share.
var testSites = []Site{
	{"computes", "+", "", "n", false}, {"computes", "*", "", "literal", false}, {"computes", "*", "", "literal", false},
	{"computes", "-", "", "n", false}, {"computes", "/", "", "literal", false}, {"computes", "/", "", "literal", false},
	{Kind: "keeps"}, {Kind: "compares"}, {"computes", "+", "", "literal", false}, {"applies", "/", "", "literal", false},
	{"tries", "*", "", "literal", false}, {Kind: "keeps", IsIndex: true},
}

const keeps, compares, counts, divides, tries, indexes = 6, 7, 8, 9, 10, 11

// lossySearch computes every move that it comes to, and keeps some. It returns the pairs that it went between.
func lossySearch(c Case, down bool, r *rand.Rand) (events []Event, made map[[2]int64]bool) {
	made = map[[2]int64]bool{}
	queue := []int64{map[bool]int64{false: c.X, true: c.Y}[down]}
	for i := 0; i < len(queue); i++ {
		for op := range solver.Triple + 1 {
			value := queue[i]
			next, whole, site := op.Apply(value, c.N), true, int(op)
			if down {
				next, whole = op.Undo(value, c.N)
				site += 3
			}
			if !whole {
				continue
			}
			events = append(events, Event{Site: site, Left: int(value), Right: []int{int(c.N), 2, 3}[op]})
			if next < c.X || next > c.Y || r.IntN(4) == 0 {
				continue
			}
			events = append(events, Event{Site: keeps, Left: int(next)})
			made[[2]int64{min(value, next), max(value, next)}] = true
			if !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	return events, made
}

func TestFindAgreesWithTheMovesMade(t *testing.T) {
	r := rand.New(rand.NewPCG(19, 1))
	seen := map[string]int{}
	for _, c := range sweep(2, 24) {
		if c.Want < 1 {
			continue
		}
		events, made := lossySearch(c, r.IntN(2) == 0, r)
		level := []int64{c.X}
		for range c.Want {
			var next []int64
			for pair := range made {
				if slices.Contains(level, pair[0]) {
					next = append(next, pair[1])
				}
			}
			level = next
		}
		want := map[bool]string{true: "lost-count", false: "missed-move"}[slices.Contains(level, c.Y)]
		p := Find(c, -1, testSites, events)
		seen[p.Code]++
		reached := map[int64]bool{c.X: true}
		for range c.Y {
			for pair := range made {
				reached[pair[1]] = reached[pair[1]] || reached[pair[0]]
			}
		}
		if p.Connected != reached[c.Y] {
			t.Fatalf("%v: Connected is %v with the moves %v", c, p.Connected, made)
		}
		if p.Code != want || len(p.Path) != int(c.Want) {
			t.Fatalf("%v: %+v, want %s", c, p, want)
		}
		if want == "lost-count" {
			continue
		}
		m := p.Path[p.Missed]
		from, to := int64(m.From), int64(m.To)
		before, _ := solver.MinOps(c.X, from, c.N)
		after, _ := solver.MinOps(to, c.Y, c.N)
		if made[[2]int64{from, to}] || m.Op.Apply(from, c.N) != to || min(before, after) < 0 || before+1+after != c.Want {
			t.Fatalf("%v: %+v was made, or is on no shortest path", c, m)
		}
	}
	if seen["lost-count"] < 100 || seen["missed-move"] < 100 {
		t.Errorf("the searches gave only %v", seen)
	}
}

func TestFind(t *testing.T) {
	oneMove := Case{1, 2, 1, 1}
	for _, row := range []struct {
		name   string
		c      Case
		got    int64
		events []Event
		code   string
	}{
		{"the right answer", oneMove, 1, nil, ""},
		{"less than the minimum", oneMove, 0, nil, "too-few"},
		{"below -1", oneMove, -7, nil, "too-few"},
		{"a count with no path", Case{2, 5, 4, -1}, 3, nil, "too-few"},
		{"x = y needs no move", Case{2, 2, 1, 0}, -1, nil, "lost-count"},
		{"found to be the goal", oneMove, 2, []Event{{0, 1, 1, false, 0}, {compares, 2, 0, false, 0}}, "lost-count"},
		{"only computed", oneMove, 2, []Event{{0, 1, 1, false, 0}}, "missed-move"},
		{"kept before it was computed", oneMove, 2, []Event{{keeps, 2, 0, false, 0}, {0, 1, 1, false, 0}}, "missed-move"},
		{"adding 1 is not n", Case{2, 3, 1, 1}, 2, []Event{{counts, 2, 1, false, 0}, {keeps, 3, 0, false, 0}}, "missed-move"},
		{"tried, and then stored by another way", Case{1, 3, 1, 1}, 2,
			[]Event{{tries, 1, 3, false, 0}, {keeps, 3, 0, true, 0}},
			"missed-move"},
		{"in a collection by another way", Case{1, 3, 1, 1}, 2,
			[]Event{{2, 1, 3, false, 0}, {0, 2, 1, false, 0}, {keeps, 3, 0, false, 0}, {compares, 3, 0, true, 0}},
			"missed-move"},
		{"divided in place", oneMove, 2, []Event{{divides, 2, 2, false, 0}}, "lost-count"},
		{"a site that does not exist", oneMove, 2, []Event{{99, 1, 1, false, 0}}, "missed-move"},
		{"outside the limits", Case{3, 2, 1, -1}, 2, nil, ""},
	} {
		if got := Find(row.c, row.got, testSites, row.events).Code; got != row.code {
			t.Errorf("%s: %q, want %q", row.name, got, row.code)
		}
	}
	if p := Find(Case{2, 5, 4, -1}, 1, testSites, []Event{{divides, 5, 2, false, 0}}); p.Rounded != 0 {
		t.Errorf("5 / 2 was kept, but Rounded is %d", p.Rounded)
	}
}

func TestDirectionOfARunThatMadeNoMove(t *testing.T) {
	up, down := Site{"computes", "+", "", "n", false}, Site{"computes", "-", "", "n", false}
	triesDown, offset := Site{"tries", "-", "end", "n", false}, Site{"computes", "-", "", "end", false}
	for _, row := range []struct {
		name     string
		sites    []Site
		backward bool
		computed int
	}{
		{"a search from y tries its move", []Site{triesDown, down}, true, 0},
		{"a search from x tests a bound", []Site{triesDown, up}, false, -1},
		{"it has a table that starts at x", []Site{triesDown, up, offset, offset}, false, -1},
	} {
		p := Find(Case{2, 3, 1, 1}, -1, row.sites, []Event{{0, 3, 1, false, 0}})
		if p.Code != "missed-move" || p.Backward != row.backward || p.Path[0].Computed != row.computed {
			t.Errorf("%s: %+v", row.name, p)
		}
	}
}

func TestOnPaths(t *testing.T) {
	for _, c := range sweep(2, 16) {
		var want []int
		for value := c.Y; value >= c.X && c.Want >= 0; value-- {
			before, _ := solver.MinOps(c.X, value, c.N)
			after, _ := solver.MinOps(value, c.Y, c.N)
			if min(before, after) >= 0 && before+after == c.Want {
				want = append(want, int(value))
			}
		}
		if got := OnPaths(c); !slices.Equal(got, want) {
			t.Fatalf("%v: %v, want %v", c, got, want)
		}
	}
}

func TestTheSearchForAFix(t *testing.T) {
	slow, wrong := Observation{cases(widest)[0], "slow", 0}, Observation{Case{1, 4, 3, 1}, "number", 2}
	for want, e := range map[string]Evidence{
		"[no-visited] true [] true":         {Failure: slow},
		"[] true [no-visited] true":         {Failure: slow, Marks: true},
		"[shift no-visited] false [] false": {Failure: slow, Counted: "shift", Repeats: true},
		"[state] false [] false":            {Failure: wrong, Leaked: true},
		"[recursion] false [] true":         {Failure: wrong, Error: "recursion"},
	} {
		ids := func(list []Mistake) (names []string) {
			for _, m := range list {
				names = append(names, m.ID)
			}
			return names
		}
		s := SearchFor(e)
		if got := fmt.Sprint(ids(s.First), s.General, ids(s.Last), s.Screened); got != want {
			t.Errorf("%+v: got %s, want %s", e, got, want)
		}
	}
}

func TestAPartialFixNamesOnlyTheMissedStart(t *testing.T) {
	for _, row := range []struct {
		c              Case
		mended, ground string
	}{{Case{2, 2, 1, 0}, "same-value", "partial-fix"},
		{Case{1, 2, 1, 1}, "same-value", ""}, {Case{2, 2, 1, 0}, "bound", ""}} {
		cause, _ := Explain(Evidence{Failure: Observation{row.c, "number", -1}, PartlyFixedBy: row.mended})
		if cause.Ground != row.ground {
			t.Errorf("%+v: %+v", row, cause)
		}
	}
}
