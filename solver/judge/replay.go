package judge

import (
	"slices"

	"minops/solver"
)

// A run is what the events of one call show of its moves.
//
// A move is computed first, and made once its result is kept. Values carry no history, so a kept value
// is matched with the latest computation of it that the same site has not kept already.
type run struct {
	Case
	moves    map[int]*PathMove
	results  map[int][]*result
	backward int // how many more of its moves went down than up
	written  int // the leaning of its sites
	rounded  int
	attempts []attempt
	// otherSites did arithmetic that is no move. otherValues were kept, though no move had made them.
	otherSites, otherValues []int
}

// An attempt is one computation of a move, in the direction in which the program went.
type attempt struct {
	op                             solver.Op
	start, result, site, callDepth int
	down                           bool
	outcome                        *result
}

// A result is one computation, which may stand for several moves: 2 + 2 adds n and doubles.
type result struct {
	moves    []*PathMove
	event    int
	down     bool
	rounded  bool
	isTried  bool  // nothing but a comparison gets it
	keptFrom []int // sites
	keeps    []int // events
	site     int
	start    int
}

func (s Site) goesDown() bool { return s.Sign == "-" || s.Sign == "/" || s.Sign == ">>" }

// leaning is how many more of a program's moves are written to go down than up.
func leaning(sites []Site) (down int) {
	for _, site := range sites {
		isOffset := (site.Sign == "+" || site.Sign == "-") && site.Left != "n" && site.Right != "n"
		switch {
		case isOffset || site.Kind != "computes" && site.Kind != "applies":
		case site.goesDown():
			down++
		default:
			down--
		}
	}
	return down
}

func keyOf(op solver.Op, from int) int { return 3*from + int(op) }

func (r *run) move(op solver.Op, from int) PathMove {
	if move := r.moves[keyOf(op, from)]; move != nil {
		return *move
	}
	return PathMove{op, from, int(op.Apply(int64(from), r.N)), -1, -1}
}

func replay(c Case, sites []Site, events []Event) *run {
	r := &run{Case: c, moves: map[int]*PathMove{}, results: map[int][]*result{}, written: leaning(sites), rounded: -1}
	for i, e := range events {
		if e.Site < 0 || e.Site >= len(sites) {
			continue
		}
		switch site := sites[e.Site]; site.Kind {
		case "computes", "tries", "applies":
			if value, ok := r.compute(site, e, i); ok && site.Kind == "applies" {
				r.keep(Event{Site: e.Site, Left: value}, i, false)
			} else if !ok && min(e.Left, e.Right) > 0 && max(e.Left, e.Right) <= maxY {
				r.otherSites = append(r.otherSites, e.Site)
			}
		case "keeps":
			if !r.keep(e, i, false) && !e.Member {
				r.otherValues = append(r.otherValues, e.Left)
			}
		case "compares":
			if list := r.results[e.Left]; len(list) > 0 && r.isGoal(e.Left, list[len(list)-1].down) {
				r.keep(e, i, true)
			}
		}
	}
	return r
}

func (r *run) isGoal(value int, down bool) bool {
	return down && value == int(r.X) || !down && value == int(r.Y)
}

// compute notes the moves that an event's arithmetic is, and returns its result.
func (r *run) compute(site Site, e Event, event int) (value int, isMove bool) {
	found := &result{event: event, site: e.Site, down: site.goesDown(), isTried: site.Kind == "tries"}
	// In a search that goes up, v <= y / 2 tests a bound, and is no attempt to halve y.
	isBound := found.isTried && r.written != 0 && found.down != (r.written > 0)
	note := func(op solver.Op, start int) {
		from := start
		if found.down {
			before, whole := op.Undo(int64(start), r.N)
			from, value, found.rounded = int(before), int(before), !whole
		} else {
			value = int(op.Apply(int64(start), r.N))
		}
		isMove, found.start = true, start
		if !isBound {
			r.attempts = append(r.attempts, attempt{op, start, value, e.Site, e.Depth, found.down, found})
		}
		if key := keyOf(op, from); !found.rounded && from >= 1 && from <= int(r.Y) {
			if r.moves[key] == nil {
				r.moves[key] = new(r.move(op, from))
			}
			if r.moves[key].Computed < 0 && !isBound {
				r.moves[key].Computed = event
			}
			found.moves = append(found.moves, r.moves[key])
		}
	}
	from := func(start, by int, startRole, byRole string) {
		if startRole == "literal" || startRole == "n" || start < 1 || start > maxY {
			return
		}
		isSum, isShift := site.Sign == "+" && byRole != "n", site.Sign == "<<" || site.Sign == ">>"
		isFactor := site.Sign == "*" || site.Sign == "/"
		if !isShift && !isFactor && by == int(r.N) && byRole != "literal" && byRole != "end" {
			note(solver.Add, start)
		}
		if isFactor && by == 2 || isShift && by == 1 || isSum && by == start {
			note(solver.Double, start)
		}
		if isFactor && by == 3 || isSum && by == 2*start {
			note(solver.Triple, start)
		}
	}
	from(e.Left, e.Right, site.Left, site.Right)
	if site.Sign == "+" || site.Sign == "*" {
		from(e.Right, e.Left, site.Right, site.Left)
	}
	if isMove {
		r.results[value] = append(r.results[value], found)
	}
	return value, isMove
}

// goesBefore reports whether it is kept first of two equal results in one list of moves, such as [v + n, v * 2].
// A loop takes those in order, but a quotient may be equal only once it is rounded.
func (a *result) goesBefore(b *result) bool {
	isKeptBetween := len(a.keeps) > 0 && a.keeps[0] < b.event
	isOneList := a.start == b.start && a.site != b.site && b.event-a.event <= 2 && !a.isTried && !isKeptBetween
	return isOneList && (b.rounded || !a.rounded)
}

// keep matches a stored value with its computation, and reports whether there is one.
func (r *run) keep(e Event, event int, isCompared bool) (isMatched bool) {
	const mostLooked = 64
	list := r.results[e.Left]
	list = list[max(0, len(list)-mostLooked):]
	isFree := func(one *result) bool { return (isCompared || !one.isTried) && !slices.Contains(one.keptFrom, e.Site) }
	// Another site has stored it, which is how it came into the collection.
	isStored := func(one *result) bool { return isFree(one) && len(one.keptFrom) > 0 }
	if e.Member && slices.ContainsFunc(list, isStored) {
		return true
	}
	for i, found := range slices.Backward(list) {
		if !isFree(found) || !e.Member && i > 0 && isFree(list[i-1]) && list[i-1].goesBefore(found) {
			continue
		}
		isMatched, found.keptFrom, found.keeps = true, append(found.keptFrom, e.Site), append(found.keeps, event)
		if found.rounded && r.rounded < 0 && e.Left >= int(r.X) {
			r.rounded = found.event
		}
		for _, move := range found.moves {
			if move.Computed < 0 {
				move.Computed = found.event
			}
			if move.Made < 0 {
				move.Made = event
			}
		}
		if found.down {
			r.backward++
		} else {
			r.backward--
		}
		// A collection holds a value once, however many moves led to it.
		if !e.Member {
			break
		}
	}
	return isMatched
}
