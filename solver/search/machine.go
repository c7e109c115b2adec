package search

import "minops/solver"

// An event is what one step did.
type event uint8

const (
	started event = iota
	restarted
	taken
	skipped   // taken, but handled before
	emptyCell // the sweep passed a value that nothing reaches
	pushed
	seen
	outside
	indivisible
	sorted
	arrived  // a recursion has reached y, and goes on
	left     // one of its calls has ended
	returned // the first of two runs has ended
	found
	exhausted
	outOfBudget
)

var eventNames = [...]string{
	"start", "again", "take", "skip", "empty", "push", "seen", "outside", "indivisible", "sort", "arrive", "back",
	"return", "found", "exhausted", "budget",
}

func (e event) ends() bool { return e >= found }

const noMovesLeft = 3

// A Search is a run in progress. Unlike the exact solver, it is for one goroutine.
type Search struct {
	strategy
	origin, goal, n int64
	low, high       int64 // values outside are dropped
	costs           [3]int64
	budget          int

	table   []entry // how each value was reached; the zero entry is "not seen"
	waiting frontier
	// arrivals serves only to show the path: 1 + the Op of each value's first take.
	// A replay writes the same bytes, so copies of a search share it.
	arrivals []uint8
	best     *calls // of a recursion: the shortest way to y so far

	steps, pushes, work, peak int
	moved                     int // the share of the work that shift() did

	event     event
	current   entry // the value being expanded
	movesDone int
	op        solver.Op // the move last tried, and where it led
	next      int64
	written   entry // what this step put in the table, if anything
	unsorted  bool
}

func newSearch(st strategy, r Request) *Search {
	s := &Search{
		strategy: st, origin: r.X, goal: r.Y, n: r.N, low: r.X, high: r.Y, costs: [3]int64{1, 1, 1}, budget: int(r.Budget),
	}
	if st.maxCost > 0 {
		s.costs = r.Costs
	}
	if st.backward {
		s.origin, s.goal = r.Y, r.X
	}
	// With x above y the range still holds the first value; every move leaves it.
	if r.X > r.Y {
		s.low, s.high = s.origin, s.origin
	}
	if st.fullTable {
		s.high = MaxY
	}
	s.arrivals = make([]uint8, s.high-s.low+1)
	if st.marking != never {
		s.table = make([]entry, len(s.arrivals))
	}
	switch {
	case st.fullTable:
		s.work = MaxY + 1
	case !st.backward: // going backward, people keep a set, which costs nothing up front
		s.work = len(s.table)
	}
	s.begin(started)
	s.checkBudget()
	return s
}

func (s *Search) begin(e event) {
	s.waiting = s.frontier(s)
	s.current, s.movesDone, s.event = newEntry(s.origin, 0, solver.Add), noMovesLeft, e
	s.push(s.current)
}

// step is the one loop body that every strategy shares.
func (s *Search) step() {
	s.steps++
	s.written = 0
	switch {
	case s.recursive:
		s.event = s.recurse(s.waiting.(*calls))
	case s.event == returned:
		s.begin(restarted)
	case s.movesDone < noMovesLeft:
		s.event = s.tryMove()
	case s.unsorted:
		s.work += s.waiting.(*stack).sort()
		s.unsorted, s.event = false, sorted
	default:
		s.event = s.take()
	}
	if s.twice && s.event.ends() {
		if s.event == exhausted {
			s.current = newEntry(s.goal, -1, solver.Add)
		}
		s.twice, s.event = false, returned
	}
	s.checkBudget()
}

func (s *Search) checkBudget() {
	if s.work > s.budget {
		s.work, s.event = s.budget, outOfBudget
	}
}

func (s *Search) take() event {
	if s.waiting.size() == 0 {
		return exhausted
	}
	e, work := s.waiting.take(s.table)
	s.current = e
	s.work += work
	if _, shifts := s.waiting.(*shiftQueue); shifts {
		s.moved += s.waiting.size()
	}
	cell := e.value() - s.low
	switch s.marking {
	case onTake:
		s.work++
		if s.table[cell] != 0 {
			return skipped
		}
		s.mark(e)
	case whenCheaper:
		s.work++
		if s.table[cell] == 0 {
			return emptyCell
		}
		if s.table[cell] != e {
			return skipped
		}
	}
	if s.arrivals[cell] == 0 {
		s.arrivals[cell] = 1 + uint8(e.op())
	}
	if e.value() == s.goal {
		return found
	}
	s.movesDone, s.unsorted = 0, s.sorted
	return taken
}

func (s *Search) tryMove() event {
	s.op = solver.Op(s.movesDone)
	if s.greedy {
		s.op = solver.Triple - s.op
	}
	s.movesDone++
	s.work++
	next, divides := apply(s.op, s.current.value(), s.n, s.backward)
	s.next = next
	if !divides {
		return indivisible
	}
	if next < s.low || next > s.high {
		return outside
	}
	e := newEntry(next, s.current.count()+s.costs[s.op], s.op)
	if s.marking == onPush || s.marking == whenCheaper {
		if known := s.table[next-s.low]; known != 0 && (s.marking == onPush || known.count() <= e.count()) {
			return seen
		}
	}
	s.push(e)
	if s.greedy {
		s.movesDone = noMovesLeft
	}
	return pushed
}

func (s *Search) push(e entry) {
	// A recursion must be able to reach y again, by a shorter way.
	if (s.marking == onPush || s.marking == whenCheaper) && !(s.recursive && e.value() == s.goal) {
		s.mark(e)
	}
	s.waiting.push(e)
	s.pushes++
	s.work++
	s.peak = max(s.peak, s.waiting.size())
}

func apply(op solver.Op, value, n int64, backward bool) (next int64, divides bool) {
	if backward {
		return op.Undo(value, n)
	}
	return op.Apply(value, n), true
}

func (s *Search) mark(e entry) {
	s.table[e.value()-s.low], s.written = e, e
}

// withTable returns a search that goes on independently, with that table in place of its own.
func (s *Search) withTable(table []entry) *Search {
	c := *s
	c.table, c.waiting = table, s.waiting.clone()
	return &c
}
