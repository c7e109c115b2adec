package judge

import (
	"slices"

	"minops/solver"
)

// A Sight is what the calls on the Controls show of how a program's moves may be read.
type Sight struct {
	// IsBlind says that it makes no moves, or also makes some that are unseen or that the problem does not have.
	IsBlind bool
	// Order is that in which it goes on from its values: "levels", "paths", "sweep", or "" for any other.
	Order string
	// Ignored are the sites whose arithmetic can be a move only by chance.
	Ignored []int
}

// SightOf reads the calls on the Controls. It takes time linear in the events, for each value that a call went on from.
func SightOf(sites []Site, controls []Watched) (s Sight) {
	for _, w := range controls {
		for _, site := range replay(w.Case, sites, w.Events).otherSites {
			if !slices.Contains(s.Ignored, site) {
				s.Ignored = append(s.Ignored, site)
			}
		}
	}
	sites = s.heeded(sites)
	var moves, offLevels, offPaths, sweeps, strays int
	for _, w := range controls {
		c := courseOf(w, sites)
		made, stray := c.replayed.everyMove()
		moves, strays = moves+len(made), strays+stray
		if c.isOffLevels() {
			offLevels++
		}
		if c.isOffPaths() {
			offPaths++
		}
		if c.goesBySize() {
			sweeps++
		} else if len(c.values) >= leastCells {
			sweeps--
		}
		// Counts are below x here, and infinities far above y.
		isValue := func(v int) bool { return int(w.X) < v && v < int(w.Y) }
		s.IsBlind = s.IsBlind || slices.ContainsFunc(c.replayed.otherValues, isValue)
	}
	switch {
	case offLevels == 0:
		s.Order = "levels"
	case offPaths == 0:
		s.Order = "paths"
	case sweeps > 0 && slices.ContainsFunc(sites, func(site Site) bool { return site.IsIndex }):
		s.Order = "sweep"
	}
	s.IsBlind = s.IsBlind || moves == 0 || strays > 0 && s.Order != "sweep"
	return s
}

func (s Sight) heeded(sites []Site) (heeded []Site) {
	for i, site := range sites {
		if slices.Contains(s.Ignored, i) {
			site = Site{}
		}
		heeded = append(heeded, site)
	}
	return heeded
}

// An OwnMove is one operation as a program applied it, however many of its lines worked that out.
type OwnMove struct {
	Op       solver.Op
	From, To int
	// Down says that it is the operation's inverse, and Rounded that its division left a remainder.
	Down, Rounded bool
	// Computed indexes the first event that worked it out, and Keeps those that kept its result.
	Computed int
	Keeps    []int
	// Turn is the same for the moves of one time that the program went on from a value.
	Turn int
}

// Retraced is the search that one call made. Both lists are empty if the events do not show it.
type Retraced struct {
	IsSeen bool
	Moves  []OwnMove
	// Tree is also empty where no one tree would be true of the moves.
	Tree []OwnNode
	// Backward says that the tree grows from y.
	Backward bool
}

// Retrace reads the events of one call. It takes O(y) time, and O(1) for most events.
func Retrace(c Case, s Sight, sites []Site, events []Event) Retraced {
	if s.IsBlind || !c.watchable() {
		return Retraced{}
	}
	r := replay(c, s.heeded(sites), events)
	moves, strays := r.everyMove()
	if strays > 0 && s.Order != "sweep" {
		return Retraced{}
	}
	tree, backward := r.tree(moves, s.Order)
	return Retraced{true, moves, tree, backward}
}

// A turn is one time that a program goes on from a value.
type turn struct {
	number int
	moves  map[solver.Op]int // indexes
	times  map[siteOp]int
}

type siteOp struct {
	site int
	op   solver.Op
}

// everyMove lists the moves in order, with repeats. It also counts the strays: values that the run went on from,
// though it had kept no move to them.
//
// A test and a push often work out the same move. So a value has a new turn only when one site comes to it more often
// than to the first value, and a copy of it is waiting; or when one site's result is kept a second time.
func (r *run) everyMove() (moves []OwnMove, strays int) {
	usual, waiting, turns := map[siteOp]int{}, map[int]int{}, map[int]*turn{}
	for _, a := range r.attempts {
		if a.start == r.attempts[0].start {
			usual[siteOp{a.site, a.op}]++
		}
	}
	latest := 0
	for rest := r.attempts; len(rest) > 0; {
		// 3 * 2 doubles 3 or triples 2. The likelier reading starts from the value at hand, or from one that waits.
		a := rest[0]
		for ; len(rest) > 0 && rest[0].outcome == a.outcome; rest = rest[1:] {
			isAtHand := func(a attempt) bool { return a.start == latest && turns[latest].times[siteOp{a.site, a.op}] == 0 }
			if b := rest[0]; !isAtHand(a) && (isAtHand(b) || waiting[a.start] <= 0 && waiting[b.start] > 0) {
				a = b
			}
		}
		origin, goal := walk{r.Case, a.down}.ends()
		t, key, keeps := turns[a.start], siteOp{a.site, a.op}, a.outcome.keeps
		if t == nil && waiting[a.start] <= 0 && a.start != int(origin) {
			// As in a table of y * 3 cells.
			if a.start == int(goal) && len(moves) == 0 {
				continue
			}
			strays++
		}
		if t == nil || t.times[key] >= max(1, usual[key]) && waiting[a.start] > 0 ||
			t.times[key] > 0 && len(keeps) > 0 && len(moves[t.moves[a.op]].Keeps) > 0 {
			t = &turn{len(moves), map[solver.Op]int{}, map[siteOp]int{}}
			turns[a.start], waiting[a.start] = t, max(0, waiting[a.start]-1)
		}
		t.times[key]++
		if i, has := t.moves[a.op]; !has || moves[i].Down != a.down {
			t.moves[a.op] = len(moves)
			moves = append(moves, OwnMove{a.op, a.start, a.result, a.down, a.outcome.rounded, a.outcome.event, nil, t.number})
		}
		move := &moves[t.moves[a.op]]
		if len(move.Keeps) == 0 && len(keeps) > 0 {
			waiting[a.result]++
		}
		move.Keeps, latest = append(move.Keeps, keeps...), a.start
	}
	return moves, strays
}
